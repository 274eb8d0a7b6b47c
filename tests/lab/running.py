from game.lab.experiments.catalogue import EXPERIMENTS


def finished(name, **values):
    """An experiment's report, run as the page runs it: in this process, with a listener."""
    experiment = EXPERIMENTS[name](values)
    for _ in experiment.run(lambda nodes: None):
        pass
    return experiment.report()
