"""A student's file, marked as the page marks it: asked in the sandbox, and judged outside it."""

import pytest

from game.engines.outside.naming import Coursework
from game.grading.classes.rows import MarkRow
from game.lab.course import limits
from game.lab.course.findings import Examination
from game.service import answer, request_for, requests, result_of
from game.service.encoding import encode
from game.service.sandbox.replies import decode_as
from game.service.sandbox.service import SandboxService
from tests.a_class import CLASS, OTHER_ANSWERS, check_row
from tests.folders import written


@pytest.mark.parametrize("name", OTHER_ANSWERS)
def test_the_row_is_right(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # The sandbox changes its folder for good.
    (pupil,) = (one for one in CLASS if one.name == name)
    file, coursework = written(tmp_path, pupil.files) / "tictactoe.py", Coursework()
    request = encode(("examine_file", str(file), coursework, limits.SECONDS))
    seen = decode_as(SandboxService(print, tmp_path).answer(request), Examination)
    given = seen.transcript, seen.findings, file.name, coursework.seats
    found = result_of(answer(request_for(requests.assess, *given)))
    check_row(MarkRow.assessed(file.name, found).as_json(), pupil)
