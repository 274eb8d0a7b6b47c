"""A student at Write an engine."""

from playwright.sync_api import expect

from tests.browser.lab_page import LabPage

FIRST_FREE = "def choose(position):\n    return position.legal_moves[0]\n"


def upload(name, content):
    data = content.encode() if isinstance(content, str) else content
    return {"name": name, "mimeType": "text/plain", "buffer": data}


class Student(LabPage):
    def __init__(self, visitor, step="1", *, link=True):
        super().__init__(visitor, "code", f"&lab-step={step}", link=link)
        self.keyboard, self.result = visitor.page.keyboard, self["#code-result"]

    def go_to(self, step):
        self[f'[data-action="{step}"]'].click()

    def load(self, source, name="mine.py"):
        self["#code-file"].set_input_files(upload(name, source))
        expect(self['[data-part="draft"]']).to_contain_text(f"Opened {name}.")

    def try_out(self, source):
        """The result's words."""
        self.load(source, f"try{abs(hash(source))}.py")
        self.run()
        return self.result.inner_text()

    def type_at_end(self, text):
        self[".cm-content"].click()
        self.keyboard.press("ControlOrMeta+End")
        self.keyboard.type(text)

    @property
    def verdict(self):
        return self.result.get_attribute("data-verdict")

    @property
    def source(self):
        return "\n".join(self[".cm-line"].all_text_contents())

    @property
    def marked(self):
        return [line.strip() for line in self[".code-marked"].all_text_contents()]

    def square_shown(self, kind):
        """The cell that the result's board shows as `played` or `right`."""
        tint = self.result.locator(f"rect.code-{kind}")
        x, y = (int(float(tint.get_attribute(axis))) for axis in "xy")
        return 3 * y + x
