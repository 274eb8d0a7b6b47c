"""The code, the template and the catalogues are in step, and a catalogue says what it should."""

import json
import pickle

import pytest

from game import Position, language
from game.engines import LADDER
from game.language import N_, Formats, Language, _, all_of, joined, message_of, ngettext, translated
from game.play.link import BrokenLink, read_fields, read_round
from game.service.encoding import decode, encode
from game.site.folders import SiteError
from game.site.languages import FOLDER, language_files
from game.site.po import read_po
from scripts.messages import catalogues, template
from scripts.messages.code import in_python
from tests.made_up_languages import LONG, catalogue, made_up, write_made_up_languages

ARABIC_RULE = "n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5"
STARS = "{count} star", "{count} stars"


@pytest.fixture
def speak(tmp_path):
    """Speaks the language of a .po file, as the page would."""

    def speak(text):
        (tmp_path / "xx.po").write_text(text, encoding="utf-8")
        made = json.loads(language_files(tmp_path)["language-xx.json"])
        language.speak(Language(Formats(), made["messages"], made["forms"], made["direction"]))

    with language.english():
        yield speak


def test_the_template_holds_every_message_of_the_code():
    saved = template.TEMPLATE.read_text(encoding="utf-8")
    is_in_step = template.as_text(template.template()) == saved
    assert is_in_step, "run: python -m scripts.messages"


def test_every_catalogue_is_whole_and_has_a_glossary():
    for path in FOLDER.glob("*.po"):
        assert list(catalogues.faults(path)) == [], path.name
        assert path.with_suffix(".md").exists()


def test_a_missing_or_guessed_message_is_found_and_stays_in_english(tmp_path):
    path = write_made_up_languages(tmp_path) / f"{LONG}.po"
    assert list(catalogues.faults(path)) == []
    text = path.read_text(encoding="utf-8").replace('msgid "Undo"\n', '#, fuzzy\nmsgid "Undo"\n')
    path.write_text(text.replace('msgid "Hint"\n', 'msgid "Clue"\n'), encoding="utf-8")
    assert list(catalogues.faults(path)) == ["'Undo' is not translated", "'Hint' is not translated"]
    messages = json.loads(language_files(tmp_path)[f"language-{LONG}.json"])["messages"]
    assert "Undo" not in messages and messages["Step"] == [made_up("Step")]


@pytest.mark.parametrize(
    ("english", "texts", "cause"),
    [
        (["Play {square}"], ["Juega {casilla}"], "in {casilla} and {square}"),
        (["Play {square}"], ["Juega {square} {"], "differs from its English in {"),
        (["<b>Win</b> now"], ["Gana ya"], "other tags"),
        (["Win now"], ["<img src=x>"], "other tags"),
        (STARS, ["{count} estrellas"], "must have 2 msgstr, not 1"),
    ],
)
def test_the_build_refuses_other_gaps_tags_or_forms(speak, english, texts, cause):
    with pytest.raises(SiteError) as refusal:
        speak(catalogue([("", english, texts)]))
    assert cause in str(refusal.value) and "xx.po" in str(refusal.value)


def test_a_line_that_cannot_be_read_is_named(speak):
    with pytest.raises(SiteError, match="line 3 of"):
        speak(catalogue([]) + '\nmsgid "No end\nmsgstr ""')


def test_a_new_catalogue_is_read_as_babel_wrote_it_and_is_not_whole(tmp_path):
    path, new = tmp_path / "ar.po", catalogues.read(tmp_path / "ar.po")
    new.add(STARS, tuple('a"b\\cd'))
    new.add("Play", "two\nlines", context="view")
    catalogues.write(path, new)
    assert [entry.texts for entry in read_po(path)[1:]] == [tuple('a"b\\cd'), ("two\nlines",)]
    made = json.loads(language_files(tmp_path)["language-ar.json"])
    assert (made["name"], made["direction"], made["forms"][:4]) == ("العربية", "rtl", "0123")


def test_a_gap_must_be_explained_and_filled(monkeypatch):
    with pytest.raises(ValueError, match="line 1: a gap is left unfilled"):
        list(in_python("words.py", '_("Play {square}", cell=1)'))
    with pytest.raises(ValueError, match="plain strings"):
        list(in_python("words.py", '_(f"Play {square}")'))
    found = in_python("words.py", '_("Play {spot}", spot=1)')
    monkeypatch.setattr(template, "_every_message", lambda: found)
    with pytest.raises(ValueError, match=r"explain \{spot\}"):
        template.template()


def test_each_count_gets_its_plural_form(speak):
    forms = ["none", "one", "two", "few {count}", "many {count}", "other {count}"]
    speak(catalogue([("", STARS, forms)], plural=ARABIC_RULE))
    said = [ngettext(*STARS, count) for count in (0, 1, 2, 10, 11, 100, 202, 1203)]
    assert said == [*forms[:3], "few 10", "many 11", "other 100", "other 202", "few 1,203"]


def test_names_and_squares_are_isolated_only_from_right_to_left(speak):
    entry = "", ["{player} beats X at a1"], ["{player} يغلب X في a1"]
    speak(catalogue([entry], direction="rtl"))
    said = _("{player} beats X at a1", player="Bo!")
    assert said == "\u2068Bo!\u2069 يغلب \u2066X\u2069 في \u2066a1\u2069"
    assert all_of(["a1", "b2"]) == "\u2068a1\u2069 and \u2068b2\u2069"
    speak(catalogue([entry]))
    assert _("{player} beats X at a1", player="Bo!") == "Bo! يغلب X في a1"


def test_an_error_or_a_label_is_english_until_the_page_translates_it(speak):
    speak(
        catalogue(
            [
                ("", ["at move {number}, {cause}"], ["jugada {number}: {cause}"]),
                ("", ["{square} is already taken by {mark}"], ["{mark} tiene {square}"]),
                ("", ["Level {level}"], ["Nivel {level}"]),
            ]
        )
    )
    with pytest.raises(BrokenLink, match="at move 2, a1 is already taken by X") as error:
        read_round(read_fields("moves=a1,a1"))
    from_a_worker = decode(encode(error.value))
    assert translated(message_of(from_a_worker)) == "jugada 2: X tiene a1"
    label = LADDER["level3"].label
    assert (label, translated(label)) == ("Level 3", "Nivel 3")
    with language.english():
        assert translated(label) == "Level 3"


def test_nothing_that_is_stored_holds_a_message():
    assert b"language" not in pickle.dumps((N_("Easy"), Position.start(variant="ultimate").scene))


def test_sentences_are_spaced_unless_a_full_width_stop_brings_its_own_space():
    assert joined("", "You win!", "", "3 in a row.") == "You win! 3 in a row."
    assert (
        joined("你赢了。", "稍等……", "Not found.", "轮到你。")
        == "你赢了。稍等……Not found. 轮到你。"
    )
