"""The PettingZoo and Gymnasium environments, for every game. The page never loads them."""

from typing import Any, ClassVar

try:
    import numpy as np
    from gymnasium import Env, spaces
    from gymnasium.envs.registration import EnvSpec
    from gymnasium.error import ResetNeeded
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    # By name, since `pip install ".[rl]"` works only in a clone.
    advice = "pip install gymnasium numpy pettingzoo"
    raise ImportError(f"game.rl needs {error.name}; run: {advice}", name=error.name) from error

from game.engines import Engine, EngineLike, as_engine, choose_move
from game.rules import MARKS, IllegalMove, Position
from game.rules.errors import quoted, whole
from game.rules.position import as_position

__all__ = ["env", "gym_env", "observation"]

_RENDER_MODES = ["ansi", "human"]
_SEATS = {"X": (0,), "O": (1,), "BOTH": (0, 1)}
_WIN, _DRAW, _LOSS = 1, 0, -1


def env(render_mode: str | None = None, **start: Any) -> Any:
    """An AEC environment. It takes the keywords of `Position.start`."""
    return OrderEnforcingWrapper(TicTacToeEnv(Position.start(**start), render_mode))


def gym_env(
    opponent: EngineLike = "normal",
    seat: str = "X",
    *,
    nodes: int | None = None,
    render_mode: str | None = None,
    **start: Any,
) -> "LearnerEnv":
    """A Gymnasium environment for one learner. It takes the keywords of `Position.start`.

    `seat` is X, O or `"both"`, which draws lots for each episode. `nodes` is the opponent's budget.
    """
    position = Position.start(**start)
    if position.players != 2:
        raise ValueError(f"gym_env is for 2 players; for {position.players}, use game.rl.env")
    seats = _SEATS.get(str(seat).strip().upper())
    if seats is None:
        raise ValueError(f"seat is 'X', 'O' or 'both', not {quoted(seat)}")
    engine = as_engine(opponent)
    engine.require_players(2)
    made = LearnerEnv(position, engine, seats, nodes, render_mode)
    # What Gymnasium needs to make another like it.
    keywords = {"opponent": opponent, "seat": seat, "nodes": nodes, "render_mode": render_mode}
    made.spec = EnvSpec("TicTacToe-v0", "game.rl:gym_env", kwargs=keywords | start)
    return made


def observation(position: Position, player: int | None = None) -> dict[str, Any]:
    """What a player sees, by default the one to move. docs/training.md gives the planes."""
    position = as_position(position)
    player = position.turn if player is None else player
    size, players, scene = position.size, position.players, position.scene
    # Where the board has regions, a last plane shows the squares that may be played.
    depth = players + 1 if scene.regions else players
    planes: Any = np.zeros((size * size, depth), np.int8)
    for cell, mark in scene.marks.items():
        turns_later = (MARKS.index(mark) - player) % players
        planes[cell, turns_later] = scene.ages.get(cell, 1)
    legal = [] if position.ending else list(position.legal_moves)
    planes[legal, players:] = 1
    mask: Any = np.zeros(size * size, np.int8)
    mask[legal] = player == position.turn
    return {"observation": planes.reshape(size, size, -1), "action_mask": mask}


class TicTacToeEnv(AECEnv):  # type: ignore[misc]
    """`player_0` is X. An action is a cell. A win is worth 1, a loss -1 and a draw 0."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "tictactoe_v0",
        "render_modes": _RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(self, start: Position, render_mode: str | None = None) -> None:
        super().__init__()
        _require_render_mode(render_mode)
        self.render_mode, self._start = render_mode, start
        self.possible_agents = [f"player_{player}" for player in range(start.players)]
        self.action_spaces = {
            one: spaces.Discrete(start.board.area) for one in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=_planes_space(start),
                action_mask=spaces.Box(0, 1, (start.board.area,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observe(self, agent: str) -> dict[str, Any]:
        return observation(self.position, self.possible_agents.index(agent))

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """The game has no chance in it, so the seed is of no account."""
        self.position, self.agents = self._start, self.possible_agents.copy()
        self.agent_selection = self.agents[self.position.turn]
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def step(self, action: int) -> None:
        """An illegal action raises `IllegalMove`, and changes nothing."""
        if self.truncations[self.agent_selection]:
            # No game can go on without one of its players.
            self.truncations.update(dict.fromkeys(self.agents, True))
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self.position = self.position.play(action)
        self.agent_selection = self.agents[self.position.turn]
        if self.position.ending:
            for player, agent in enumerate(self.agents):
                self.rewards[agent] = _reward(self.position, player)
                self.terminations[agent] = True
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        return _rendered(self.position, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""


class LearnerEnv(Env):  # type: ignore[misc]
    """A step is the learner's move and the opponent's reply."""

    # Gymnasium asks for a rate of frames, though text has none.
    metadata: ClassVar[dict[str, Any]] = {"render_modes": _RENDER_MODES, "render_fps": 1}

    def __init__(
        self,
        start: Position,
        opponent: Engine,
        seats: tuple[int, ...],
        nodes: int | None,
        render_mode: str | None,
    ) -> None:
        _require_render_mode(render_mode)
        self.render_mode = render_mode
        self.action_space = spaces.Discrete(start.board.area)
        self.observation_space = _planes_space(start)
        self.position = self._start = start
        self._opponent, self._seats, self._nodes = opponent, seats, nodes
        self._learner, self._seed, self._is_under_way = seats[0], 0, False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        self._is_under_way = False
        self._learner = int(self.np_random.choice(self._seats))
        self._seed = int(self.np_random.integers(2**31))
        self.position = self._answered(self._start)
        self._is_under_way = True
        return self._shown()

    def step(self, action: int) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """An illegal action loses, so that a learner without masks can run."""
        if not self._is_under_way:
            raise ResetNeeded("no episode is under way; call reset()")
        try:
            played = self.position.play(action)
        except IllegalMove as error:
            if not isinstance(whole(action), int):
                raise  # The program's mistake, which a loss would hide.
            self._is_under_way = False
            planes, info = self._shown()
            return planes, float(_LOSS), True, False, info | {"illegal_move": str(error)}
        self.position = self._answered(played)
        self._is_under_way = not self.position.ending
        planes, info = self._shown()
        reward = float(_reward(self.position, self._learner))
        return planes, reward, not self._is_under_way, False, info

    def action_masks(self) -> Any:
        """For each cell, whether it may be played. sb3-contrib looks for this method."""
        return observation(self.position, self._learner)["action_mask"].astype(bool)

    def render(self) -> str | None:
        return _rendered(self.position, self.render_mode)

    def _answered(self, position: Position) -> Position:
        """After the opponent's move, if one is due."""
        if position.ending or position.turn == self._learner:
            return position
        choice = choose_move(position, self._opponent, self._seed, nodes=self._nodes)
        return position.play(choice.cell)

    def _shown(self) -> tuple[Any, dict[str, Any]]:
        """The learner's observation and info. A person who watches is shown the board too."""
        if self.render_mode == "human":
            self.render()
        seen = observation(self.position, self._learner)
        return seen["observation"], {"action_mask": seen["action_mask"]}


def _planes_space(start: Position) -> Any:
    shape = observation(start)["observation"].shape
    return spaces.Box(0, start.rules.oldest_age, shape, np.int8)


def _reward(position: Position, player: int) -> int:
    """Before the end there is none, as for a draw."""
    ending = position.ending
    if ending is None or ending.winner is None:
        return _DRAW
    return _WIN if ending.winner == MARKS[player] else _LOSS


def _require_render_mode(mode: str | None) -> None:
    if mode not in (None, *_RENDER_MODES):
        raise ValueError(f"render_mode is 'ansi' or 'human', not {quoted(mode)}")


def _rendered(position: Position, mode: str | None) -> str | None:
    text = "\n".join(map(" ".join, str(position).split("/")))
    if mode != "human":
        return text
    print(text, end="\n\n")
    return None
