"""For a test of a time limit that another process keeps, where no clock can be stood still."""


def under_a_short_limit(check):
    """`check(seconds)` must pass. On a busy machine a limit can end an engine before it reaches
    the line that it hangs on, so a check that fails is given more time, up to half a minute."""
    for seconds in 0.1, 0.5, 3:
        try:
            return check(seconds)
        except AssertionError:
            continue
    return check(30)
