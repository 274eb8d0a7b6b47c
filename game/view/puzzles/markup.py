"""The view's HTML. All of its text is ours: nothing from a link or from storage is put in."""

from html import escape

from game.puzzles.levels import LEVELS
from game.puzzles.solving import MOST_STARS
from game.puzzles.trail import Chapter
from game.puzzles.words import listing, saving, tasks


def _button(action: str, label: str, attributes: str = "") -> str:
    return f'<button type="button" data-action="{action}" {attributes}>{label}</button>'


def _stars(attributes: str = 'aria-hidden="true"') -> str:
    return f'<span class="stars" {attributes}>{"<i></i>" * MOST_STARS}</span>'


def _chapter(chapter: Chapter) -> str:
    name, lesson = tasks.CHAPTERS[chapter]
    steps = "".join(
        f"<li>{_button('trail', f'{number}{_stars()}', f'value={number}')}</li>"
        for number in chapter.value
    )
    return f'<h4>{name}</h4><p>{lesson}</p><ul class="steps">{steps}</ul>'


def _level(level: int) -> str:
    attributes = f'value={level} aria-label="{escape(listing.level_label(level))}"'
    return f"<li>{_button('level', str(level), attributes)}</li>"


BODY = f"""
<div id="puzzle" class="puzzle-page">
  <div class="puzzle-bar">
    {_button("list", tasks.ALL_PUZZLES, 'id="puzzle-all"')}
    <span id="puzzle-place"></span>
    {_button("daily", tasks.DAILY, 'id="puzzle-daily"')}
  </div>
  <p class="task"><strong id="puzzle-task"></strong> <span id="puzzle-rule"></span></p>
  <div class="stage"><div class="board-frame">
    <div id="puzzle-board" class="board" role="grid" aria-describedby="puzzle-task"></div>
  </div></div>
  <div class="puzzle-message">
    <p id="puzzle-remark" class="remark"><strong></strong> <span></span></p>
    <div id="puzzle-result" class="result" hidden>
      <p><strong></strong> <span></span></p>{_stars('id="puzzle-stars" role="img"')}
    </div>
  </div>
  <div class="buttons">
    {_button("next", "", 'id="puzzle-next"')}
    {_button("hint", "", 'id="puzzle-hint"')}
    {_button("share", "", 'id="puzzle-share"')}
  </div>
  <div id="puzzle-offer" class="card" role="group" aria-labelledby="puzzle-offer-text" hidden>
    <p id="puzzle-offer-text">{saving.OFFER}</p>
    <div class="buttons">
      {_button("remember", saving.REMEMBER, 'id="puzzle-remember"')}
      {_button("decline", saving.NOT_NOW)}
    </div>
  </div>
</div>
<p id="puzzle-wait" hidden>{tasks.CHECKING_LINK}</p>
<div id="puzzle-list" class="puzzle-list" hidden>
  <div class="puzzle-bar">{_button("back", tasks.BACK, 'id="puzzle-back"')}</div>
  <div id="puzzle-incoming" class="card incoming" role="group" aria-labelledby="incoming-title">
    <h3 id="incoming-title">{saving.ADD_PROGRESS}</h3>
    <p id="puzzle-incoming-line"></p>
    <div class="buttons">
      {_button("add", saving.ADD, 'id="puzzle-add" class="primary"')}
      {_button("refuse", saving.REFUSE)}
    </div>
  </div>
  <div class="card today">
    <div><h3>{listing.DAILY_PUZZLE}</h3><p id="puzzle-today"></p></div>
    {_button("daily", "", 'id="puzzle-play-daily" class="primary"')}
  </div>
  <h3>{listing.TRAIL} <span id="puzzle-total"></span></h3>
  {"".join(map(_chapter, Chapter))}
  <h3>{listing.ENDLESS}</h3>
  <p>{listing.ENDLESS_HELP}</p>
  <ul class="steps">{"".join(map(_level, LEVELS))}</ul>
  <div class="card">
    <label class="switch">
      <input type="checkbox" id="remember" aria-describedby="remember-help">{saving.REMEMBER}
    </label>
    <p id="remember-help">{saving.REMEMBER_HELP} <strong id="remember-trouble"></strong></p>
    <p class="buttons">{_button("move", saving.MOVE_PROGRESS, 'id="puzzle-move"')}</p>
  </div>
</div>
"""
