from playwright.sync_api import expect


def test_the_address_holds_the_game_without_flooding_back(visit):
    visitor = visit("#size=5&seed=7", permissions=["clipboard-read", "clipboard-write"])
    entries = visitor.page.evaluate("history.length")
    visitor.play(12)
    marks = visitor.marks
    assert visitor.link["moves"].startswith("c3,")
    assert visitor.page.evaluate("history.length") == entries
    visitor["#options summary"].click()
    visitor["#copy-link"].click()
    expect(visitor["#notice"]).to_contain_text("Link copied")
    assert visitor.page.evaluate("navigator.clipboard.readText()") == visitor.page.url
    visitor["#dismiss"].press("Enter")
    assert visitor.focus == "copy-link"
    visitor.reload()
    assert (visitor.marks, visitor.link["seed"]) == (marks, "7")


def test_links_pasted_over_a_game_never_lose_it(visit):
    visitor = visit("#size=99")
    assert "3 to 20 squares wide, not 99" in visitor["#notice"].inner_text()
    visitor.play(4)
    marks, link = visitor.marks, visitor.link
    for fragment, cause in [
        ("moves=b2,b2", "at move 2, b2 is already taken by X"),
        ("O=<img src=x>", "no engine called '<img src=x>'"),
        ("moves=" + "a1," * 5000, "a1 is already taken"),
    ]:
        visitor.paste_link(fragment)
        assert cause in visitor["#notice"].inner_text()
        assert (visitor.marks, visitor.link) == (marks, link)
    for harmless in ("top", "colour=red"):
        visitor.paste_link(harmless)
        assert (visitor.marks, visitor.link) == (marks, link)

    visitor.paste_link("O=human&moves=a1%2Ca2%2Cb1%2Cb2%2Cc1")
    assert (visitor.text("#status"), visitor.tally) == ("X wins", (0, 0, 0))
    visitor["#undo"].click()
    assert (visitor.marks, visitor.link) == (marks, link)


def test_back_returns_to_a_view_and_leaves_the_game_as_it_is(visit):
    visitor = visit("#O=human")
    visitor["nav [data-view-link=learn]"].click()
    assert visitor.link["view"] == "learn"
    visitor["nav [data-view-link=play]"].click()
    visitor.play(4)
    visitor.reload()
    visitor.page.go_back()
    expect(visitor["#learn"]).to_be_visible()
    visitor.page.go_back()
    expect(visitor["#board"]).to_be_visible()
    assert (visitor.marks, visitor.link["moves"]) == ("....X....", "b2")


def test_back_from_a_link_resumes_the_round_and_its_tally(open_link):
    visitor = open_link("#O=human")
    visitor.play(0, 3, 1, 4, 2)
    visitor["#undo"].click()
    visitor.paste_link("size=5&O=human&moves=c3")
    visitor.page.go_back()
    expect(visitor["#board"]).to_have_attribute("data-size", "3")
    visitor.play(2)
    assert (visitor.marks, visitor.tally) == ("XXXOO....", (1, 0, 0))
    visitor.page.go_forward()
    expect(visitor["#board"]).to_have_attribute("data-size", "5")
    assert (visitor.link["moves"], visitor.tally) == ("c3", (0, 0, 0))


def test_learns_button_says_how_to_undo_it_and_back_returns_to_the_game(open_link):
    visitor = open_link("#O=human")
    visitor.play(4, 0)
    visitor["nav [data-view-link=learn]"].click()
    visitor["#learn [data-starts-in]"].click()
    visitor.hears("Undo brings back your last game.")
    expect(visitor["#detail"]).to_have_text("Undo brings back your last game.")
    expect(visitor["#detail"]).to_be_in_viewport(ratio=1)
    visitor.play(8)
    visitor.page.go_back()
    expect(visitor.square(0)).to_have_attribute("data-mark", "O")
    assert (visitor.marks, visitor["#board"].is_visible()) == ("O...X....", True)

    visitor.paste_link("X=unbeatable&O=human")
    menu = visitor.page.get_by_role("combobox", name="Opponent")
    menu.select_option("easy")
    assert (visitor.link["X"], visitor.link["O"]) == ("easy", "human")
    assert (visitor["#computer"].input_value(), visitor["#computer"].is_hidden()) == ("human", True)
    menu.focus()
    menu.select_option("human")
    assert (visitor.link["X"], visitor.focus) == ("human", "computer")

    visitor.paste_link("view=lab&page=watch&watch-step=22#x")
    expect(visitor["#lab-watch input[type=range]"]).to_be_visible()
    visitor.page.wait_for_selector("#lab-watch:not([data-running])")
    visitor.page.wait_for_url(lambda url: url.endswith("watch-step=22"))


def test_the_one_file_says_that_its_link_is_no_use_to_a_friend(visit, one_file, tmp_path):
    (tmp_path / "tictactoe.html").write_bytes(one_file)
    visitor = visit("tictactoe.html#O=human&moves=b2", url=tmp_path.as_uri() + "/")
    visitor.page.evaluate("void (navigator.clipboard.writeText = async (t) => (window.copied = t))")
    visitor["#options summary"].click()
    visitor["#copy-link"].click()
    expect(visitor["#notice"]).to_contain_text("a friend cannot open its link")
    assert visitor.page.evaluate("copied") == visitor.page.evaluate("location.hash")


def test_playing_asks_the_host_for_nothing(visit, host):
    visitor = visit()
    visitor.clock.wait_until("runtime.downloaded === null")  # All is stored.
    asked = len(host.asked)
    visitor.play(4)
    assert host.asked[asked:] == []


def test_unbeatable_is_said_only_where_it_is_proved(open_link):
    visitor = open_link("#O=unbeatable&moves=a1,b2")
    label = visitor["#computer option:checked"]
    expect(label).to_have_text("Unbeatable")
    visitor.paste_link("O=unbeatable&moves=a1,b1")
    expect(visitor["#about"]).to_contain_text("moves it would not have played")
    expect(label).to_have_text("Hard")
    visitor.paste_link("size=6&O=unbeatable")
    assert visitor.text("#about") == "Whoever goes first here can force a win. Can you find it?"
    expect(label).to_have_text("Hard")
    visitor["#first"].select_option("O")
    expect(label).to_have_text("Unbeatable")
