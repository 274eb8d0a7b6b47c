"""One function for each command. Each imports its own work, so that a command starts quickly."""

from argparse import Namespace

from game.cli.arguments import standard_input


def serve(options: Namespace) -> None:
    from game.cli.hosting import serve_site

    serve_site(options)


def build(options: Namespace) -> None:
    from game.cli.hosting import build_site

    build_site(options)


def play(options: Namespace) -> None:
    from game.cli.play import play_in_terminal

    play_in_terminal(options)


def move(options: Namespace) -> None:
    from game.cli.moves import print_moves

    print_moves(options)


def analyse(options: Namespace) -> None:
    from game.cli.moves import print_verdicts

    print_verdicts(options)


def evaluate(options: Namespace) -> None:
    from game.cli.coaching import print_evaluation

    print_evaluation(options)


def review(options: Namespace) -> None:
    from game.cli.coaching import print_review

    print_review(options)


def grade(options: Namespace) -> int:
    from game.cli.marks import grade_class

    return grade_class(options)


def tournament(options: Namespace) -> None:
    from game.cli.league import run_league

    run_league(options)


def brain(options: Namespace) -> None:
    from game.cli.brain import main

    standard_input()
    main()
