"""Who is in a download, and what each of them handed in."""

import sys
from zipfile import ZIP_BZIP2, ZipFile

import pytest

from game.grading.classes.downloads import files, students
from game.grading.classes.downloads.students import holds_download, read_class, read_one
from game.grading.classes.downloads.unpacking import unpack
from tests.a_class import zipped
from tests.folders import written

CODE = "def choose(position):\n    return 4\n"


def class_in(folder, contents):
    """Each student, with the paths of their unpacked files."""
    found = read_class([written(folder, {"all.zip": zipped(contents)}) / "all.zip"])
    return {str(one.student): sorted(unpack(one.uploads).contents) for one in found}


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (
            ["Li Wei_1_assignsubmission_file_/a.py", "Li Wei_2_assignsubmission_file/a.py"],
            {"Li Wei (1)": ["a.py"], "Li Wei (2)": ["a.py"]},
        ),
        (
            ["A_B_7_assignsubmission_file_my_bot.py", "A_B_7_assignsubmission_onlinetext/t.html"],
            {"A_B (7)": ["my_bot.py", "t.html"]},
        ),
        (
            ["liwei_LATE_5101_900123_lab_10_200_bot-2.py", "liwei_5101_link.html", "index.py"],
            {"index.py": ["index.py"], "liwei (5101)": ["lab_10_200_bot.py", "link.html"]},
        ),
        ([". Li_1_assignsubmission_file_/a.py"], {". Li (1)": ["a.py"]}),
        (["Lab 1_li_attempt_2027-03-01-10-00-00_my_bot.py"], {"li": ["my_bot.py"]}),
        (
            [
                "Lab_1_a_li_attempt_2027-03-01-10-00-00_a.py",
                "Lab_1_b_li_attempt_2027-03-01-10-00-00_a.py",
            ],
            {"a_li": ["a.py"], "b_li": ["a.py"]},
        ),
        (
            ["ttt-1-li-wei/a.py", "ttt-1-lin/src/a.py"],
            {"li-wei": ["a.py"], "lin": ["src/a.py"]},
        ),
        (["group-10/a.py", "group-2/"], {"group-2": [], "group-10": ["a.py"]}),
        (
            ["all/ada.py", "all/ben/a.py", "all/.DS_Store", "__MACOSX/all/._ada.py"],
            {"ada.py": ["ada.py"], "ben": ["a.py"]},
        ),
        (["lab_1_2027_ada.py", "lab_1_2027_ben.py"], None),
    ],
)
def test_names_say_whose_each_file_is(tmp_path, names, expected):
    expected = expected or {name: [name] for name in names}
    found = class_in(tmp_path, {name: "" if name.endswith("/") else CODE for name in names})
    assert list(found.items()) == list(expected.items())


def test_a_receipt_says_where_the_users_name_begins(tmp_path):
    start = "Lab 1_s2027_0{}_attempt_2027-03-01-10-00-00".format
    contents = {f"{start(number)}_bot.py": CODE for number in (1, 2)}
    contents[f"{start(1)}.txt"] = "Name: Ann (Annie) Ng (s2027_01)\r\nAssignment: Lab (1)"
    assert list(class_in(tmp_path, contents)) == ["Ann (Annie) Ng (s2027_01)", "s2027_02"]


def test_of_several_paths_each_is_a_student_or_a_sites_download(tmp_path):
    section = zipped({"Cy_3_assignsubmission_file_/a.py": CODE})
    contents = {"1/bot.py": CODE, "2/bot.py": CODE, "ada.zip": zipped({"a.py": CODE})}
    written(tmp_path, contents | {"section.zip": section, "torn.zip": "PK"})
    found = read_class([tmp_path / name for name in [*contents, "section.zip", "torn.zip"]])
    names = [str(one.student) for one in found]
    assert names == ["ada.zip", "bot (2).py", "bot.py", "Cy (3)", "torn.zip"]
    assert unpack(found[-1].uploads).notes == [("torn.zip", "is damaged, or is not a zip")]


def test_a_folder_may_hold_downloads_beside_students(tmp_path):
    photo = {"ada/bot.py": CODE, "ada/IMG_20270301_100000_1.jpg": ""}
    unzipped = {"Lab 1/Ben_2_assignsubmission_file_/a.py": CODE}
    section = {"section.zip": zipped({"cy_33_900_a.py": CODE})}
    found = read_class([written(tmp_path, photo | unzipped | section)])
    assert [str(one.student) for one in found] == ["ada", "Ben (2)", "cy (33)"]


@pytest.mark.parametrize(
    ("names", "is_download"),
    [
        (["Ada_1_assignsubmission_file_/a.pdf", "Ben_2_assignsubmission_file/b/a.py"], True),
        (["ada_5101_90012_bot.py", "ben_5102_text.html", ".DS_Store", ".localized"], True),
        (["Lab 1_li_attempt_2027-03-01-10-00-00.txt"], True),
        (["Lab 1/ada_5101_90012_bot.py", "Lab 1/ben_5102_90013_notes.pdf"], True),
        (["ada/bot.py", "ben.py", "cy_5103_90013_bot.py"], False),
        (["mcts_10_1000_deep.py", "mcts_10_2000_fast.py", "bot_2027_0301_v2.py"], False),
        (["ada.zip", "ben.zip"], False),
    ],
)
def test_a_download_that_was_unzipped_is_known_by_its_names(tmp_path, names, is_download):
    folder = written(tmp_path / "all", dict.fromkeys(names, ""))
    assert holds_download([folder]) == holds_download(list(folder.iterdir())) == is_download


def test_a_download_that_was_unzipped_into_two_folders_has_each_student(tmp_path):
    names = "all/ada_5101_90012_bot.py", "all/ben_5102_90013_notes.pdf"
    assert len(read_class([written(tmp_path, dict.fromkeys(names, CODE))])) == 2


def test_one_submission_may_be_a_folder_of_loose_files(tmp_path):
    one = read_one([written(tmp_path, {"a.py": CODE, "b.py": CODE})])
    assert sorted(unpack(one.uploads).contents) == ["a.py", "b.py"]


def test_no_name_leads_out_of_the_folder(tmp_path):
    names = ["../../a.py", "/etc/b.py", "..\\..\\c.py", "C:\\d.py", "x/.. /../e.py", "f", "f/g.py"]
    found = class_in(tmp_path, {"ada.zip": zipped(dict.fromkeys(names, "")), "../ben.py": CODE})
    inside = ["C_/d.py", "a.py", "c.py", "etc/b.py", "f/g.py", "x/e.py"]
    assert found == {"ada.zip": [f"ada/{name}" for name in inside], "ben.py": ["ben.py"]}


@pytest.mark.skipif(sys.platform == "win32", reason="it needs links")
def test_a_link_in_a_clone_is_not_followed(tmp_path):
    written(tmp_path, {"ada/bot.py": CODE, "ben/notes.md": ""})
    (tmp_path / "ben" / "bot.py").symlink_to(tmp_path / "ada" / "bot.py")
    ben = unpack(read_class([tmp_path])[1].uploads)
    assert not ben.code and ("bot.py", "is only a link") in ben.notes


@pytest.mark.parametrize(
    ("module", "limit", "refusal"),
    [
        (files, "MOST_ENTRIES", "all.zip holds over 0 files"),
        (files, "MOST_GIGABYTES", "all.zip unpacks to over 0 GB"),
        (students, "MOST_STUDENTS", "there are over 0 students"),
    ],
)
def test_a_download_past_a_limit_is_refused(tmp_path, monkeypatch, module, limit, refusal):
    monkeypatch.setattr(module, limit, 0)
    with pytest.raises(ValueError, match=refusal):
        class_in(tmp_path, {"ada.py": CODE})


@pytest.mark.parametrize(
    ("content", "refusal"), [(b"%PDF", "is damaged, or is not a zip"), (zipped({}), "nothing to")]
)
def test_a_download_with_nothing_to_read_is_refused(tmp_path, content, refusal):
    with pytest.raises(ValueError, match=refusal):
        read_class([written(tmp_path, {"all.zip": content}) / "all.zip"])


def test_an_entry_that_cannot_be_read_costs_only_itself(tmp_path):
    with ZipFile(path := tmp_path / "all.zip", "w") as archive:
        archive.writestr("ada.py", CODE, ZIP_BZIP2)
        archive.writestr("ben.py", "# torn")
        archive.writestr("cy.py", CODE)
    path.write_bytes(path.read_bytes().replace(b"# torn", b"# TORN"))
    assert [unpack(one.uploads).notes for one in read_class([path])] == [
        [("ada.py", "is packed by an unusual method")],
        [("ben.py", "is damaged")],
        [],
    ]
