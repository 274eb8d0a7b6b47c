"""An edit forces a new proof if, and only if, the proofs run the edited file."""

import shutil

import pytest

from bench import fingerprint
from bench.fingerprint import FingerprintedRun
from bench.proofs.guarantee_job import prove_guarantee
from bench.proofs.guard_job import prove_guard
from bench.results import ROOT
from game import Position
from game.proof.guarantees import Guarantee
from game.rules import MISERE, VANISHING, Rules

#: A quick guarantee for each solver and each kind of walk.
GUARANTEES = [
    Guarantee(Rules(3, 3), 0),
    Guarantee(Rules(3, 3, 3), 2),
    Guarantee(Rules(4, 3), 0, wins_within=5),
    Guarantee(Rules(5, 5), 0),
    Guarantee(MISERE, 0),
    Guarantee(VANISHING, 0, wins_within=13),
]
UNDER_BOTH = [
    "game/proof/guard.py",
    "game/proof/checker.py",
    "game/rules/rules.py",
    "game/rules/position.py",
    "game/rules/symmetry.py",
]
UNDER_THE_GUARANTEES = [
    "game/solver/lines/*.py",
    "game/solver/three/exact.py",
    "game/games/vanishing/table.py",
    "game/engines/unbeatable.py",
]
UNDER_NEITHER = [
    "game/games/ultimate/solver.py",
    "game/solver/five/*.py",
    "game/**/words.py",
    "game/rules/reading/*.py",
    "game/engines/outside/**/*.py",
    "game/arena/chart.py",
    "bench/results.py",
]


def fingerprints_of(job, items):
    run = FingerprintedRun()
    assert len(list(run.map(job, items, workers=1))) == len(items)
    return run.fingerprints()


def test_an_edit_forces_just_the_proofs_that_run_the_file(tmp_path):
    saved = {
        "proof": fingerprints_of(prove_guarantee, GUARANTEES),
        "guard": fingerprints_of(prove_guard, [(Position.parse("XOXO/.XO./O.X./.XOO"), "X")]),
    }
    expected = {}
    for patterns, proofs in (
        (UNDER_BOTH, ["proof", "guard"]),
        (UNDER_THE_GUARANTEES, ["proof"]),
        (["bench/proofs/guard_job.py"], ["guard"]),
        (UNDER_NEITHER, []),
    ):
        for pattern in patterns:
            paths = list(ROOT.glob(pattern))
            assert paths, pattern
            expected |= {path.relative_to(ROOT).as_posix(): proofs for path in paths}

    for name in {*expected, *saved["proof"], *saved["guard"]}:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
        with (tmp_path / name).open("a", encoding="utf-8") as file:
            file.write("EDITED = True\n" if name in expected else "# Only a comment.\n")
    forced = {name: [] for name in expected}
    for proof, fingerprints in saved.items():
        for name in fingerprint.changed_files(fingerprints, tmp_path):
            forced.setdefault(name, []).append(proof)
    assert forced == expected


def test_a_fingerprint_follows_the_code_and_not_its_comments():
    def of(source):
        return fingerprint.fingerprint([source])

    original = of(b'def depth():\n    """Old."""\n    return 2\n')
    assert of(b'"""New."""\ndef depth():\n    return (2)  # Why.\n') == original
    assert of(b'def depth():\n    """Old."""\n    return 3\n') != original


@pytest.mark.parametrize("name", ["proof", "guard"])
@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({}, None),
        ({"held": False}, "failed"),
        ({"fingerprints": {}}, "lists no files"),
        ({"fingerprints": {"guard.py": "older"}}, "is stale, since these have changed: guard.py"),
        ({"fingerprints": {"moved.py": "older"}}, "is stale, since these have changed: moved.py"),
    ],
)
def test_the_check_fails_and_says_why(monkeypatch, tmp_path, capsys, name, change, message):
    (tmp_path / "guard.py").write_bytes(b"n = 1")
    good = {"held": True, "fingerprints": {"guard.py": fingerprint.fingerprint([b"n = 1"])}}
    results = {"proof": good, "guard": good, name: good | change}
    monkeypatch.setattr(fingerprint, "ROOT", tmp_path)
    monkeypatch.setattr(fingerprint, "saved", results.get)
    status, errors = fingerprint.main(), capsys.readouterr().err
    if message:
        advice = f"Run: python -m bench {name} --save"
        assert (status, errors) == (1, f"The saved {name} run {message}. {advice}\n")
    else:
        assert (status, errors) == (0, "")
