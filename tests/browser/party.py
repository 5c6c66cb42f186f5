"""People at a table, each with a browser, who know the screen only by what it says."""

import json
import re
from functools import partial

from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, PHONE
from tests.server.helpers import until

SOCKET = "**/live"
_LISTEN = """window.commands = [];
window.WebSocket = class extends WebSocket {
  waiting = [];
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => {
      const { view, changes = [], answer } = JSON.parse(data);
      const version = view?.version ?? changes.find(([path]) => `${path}` === "version")?.[1];
      if (version !== undefined) window.heard = { socket: this, version };
      if (answer) Object.assign(this.waiting.shift(), answer, { version: heard.version });
    });
  }
  send(text) {
    const message = JSON.parse(text);
    if (message.verb) this.waiting.push(message), commands.push(message);
    super.send(text);
  }
};"""
_WORKING = """async () => {
  await navigator.serviceWorker.register("/sw.js");
  await navigator.serviceWorker.ready;
}"""
_WATCH = """() => {
  const show = registration.showNotification.bind(registration);
  registration.showNotification = (...given) => show(...given).then(() => (self.shown = true));
}"""
_NOTIFICATIONS = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
  .map(({ body, tag }) => ({ body, path: tag }))"""
_SKIPPED = """() => {
  document.querySelector(".moment")?.click();
  return !document.querySelector(".moment");
}"""
_CAUGHT_UP = "(version) => window.heard?.socket.readyState !== 1 || heard.version >= version"
_ANSWERED = "(earlier) => commands.slice(earlier).find(({ status }) => status)"


def losing_answers(page, is_lost):
    """Cuts the line whenever an answer comes and `is_lost()`. Gives the commands that are sent."""
    sent = []

    def relay(socket):
        server = socket.connect_to_server()

        def up(text):
            sent.extend([message] if "verb" in (message := json.loads(text)) else [])
            server.send(text)

        def down(text):
            socket.close() if "answer" in json.loads(text) and is_lost() else socket.send(text)

        socket.on_message(up)
        server.on_message(down)

    page.route_web_socket(SOCKET, relay)
    return sent


def starting(words):
    return re.compile(rf"^\s*{re.escape(words)}(?!\w)")


class Party:
    """Everybody at one table."""

    def __init__(self, device):
        self._device = device
        self.players = []
        self.verbs = set()

    def arrive(self, screen=DESKTOP, *, watches_moments=False, **options):
        """Unless they watch them, they tap away each moment before they next look or act."""
        page = self._device(screen, **options)
        page.add_init_script(_LISTEN)
        if not watches_moments:
            skip = partial(page.wait_for_function, _SKIPPED, polling=30)
            page.add_locator_handler(page.locator(".moment"), lambda: skip(), no_wait_after=True)
        self.players.append(Player(page, self))
        return self.players[-1]

    def seat(self, table, seat, screen=DESKTOP, **options):
        return self.arrive(screen, **options).follow(table.link(seat))

    def start_a_table(self, server, game, *choices, screen=DESKTOP):
        """Gives the host, who is still in the lobby, and the invite."""
        host = self.arrive(screen)
        host.page.goto(server.url)
        host.press(game, "Start a table")
        host.top.get_by_text("House rules").click()
        host.press(*choices, "Open the table")
        return host, host.link("Invite link")

    def join(self, invite, chair, name, screen=PHONE):
        guest = self.arrive(screen)
        guest.page.goto(invite)
        return guest.take(chair, name)

    def catch_up(self, update):
        """Waits for every screen to have this move, since a tap before then is for the old step."""
        for player in self.players:
            player.page.wait_for_function(_CAUGHT_UP, arg=update["view"]["version"])

    def hears(self, words):
        for player in self.players:
            expect(player.journal).to_contain_text(words)


class Player:
    def __init__(self, page, party):
        self.page, self.party = page, party
        self.panel = page.locator("dialog[open]")
        self.top = self.panel.or_(page.locator("body")).last
        self.prompt = page.locator(".dock .prompt")
        self.felt = page.get_by_role("region", name="On the table")
        self.fan = page.get_by_role("region", name="Your hand")
        self.hand = self.fan.get_by_role("button")
        self.moment = page.get_by_role("region", name="A moment")
        self.journal = page.get_by_label("Journal", exact=True)
        self.index_card = page.get_by_role("region", name="An index card")
        self.composer = page.get_by_label("Add to the story")

    @property
    def commands(self):
        return self.page.evaluate("commands")

    def notifications_after(self, deed):
        """Chromium can drop one that is listed while it is being shown, so this waits first."""
        context = self.page.context
        self.page.evaluate(_WORKING)
        worker = (context.service_workers or [context.wait_for_event("serviceworker")])[-1]
        worker.evaluate(_WATCH)
        deed()
        until(lambda: worker.evaluate("self.shown"))
        return self.page.evaluate(_NOTIFICATIONS)

    def follow(self, link):
        self.page.goto(link)
        expect(self.prompt).to_be_attached()
        return self

    def take(self, chair, name):
        self.press(chair, ("Your name", name), "Take this seat")
        expect(self.prompt).to_be_attached()
        return self

    def control(self, name):
        """The first button or switch whose name starts so, in the topmost panel if one is open."""
        name = starting(name)
        button, switch = (self.top.get_by_role(role, name=name) for role in ("button", "switch"))
        return button.or_(switch).first

    def choice(self, question, answer):
        """For an answer whose name some other control has too."""
        group = self.top.get_by_role("group", name=question)
        return group.get_by_role("button", name=starting(answer))

    def card(self, name):
        return self.fan.get_by_role("button", name=name)

    def link(self, label):
        return self.top.get_by_role("textbox", name=label).input_value()

    def press(self, *steps):
        """Each step is a control's name, a (field, text) to fill in, or a locator to click."""
        for step in steps:
            if isinstance(step, tuple):
                self.top.get_by_role("textbox", name=starting(step[0])).fill(step[1])
            else:
                (self.control(step) if isinstance(step, str) else step).click()

    def play(self, *steps, told=None, opens=None):
        """The last step sends a move. The server must take it, and everybody be `told`.

        No panel is left open, unless the move `opens` one by that name.
        """
        self.press(*steps[:-1])
        earlier = len(self.commands)
        self.press(steps[-1])
        sent = self.page.wait_for_function(_ANSWERED, arg=earlier, polling=10).json_value()
        assert sent["status"] == 200, sent
        self.party.verbs.add(sent["verb"])
        self.party.catch_up({"view": sent})
        if opens:
            expect(self.panel).to_have_accessible_name(opens)
        else:
            expect(self.panel).to_have_count(0)
        if told:
            self.party.hears(told)

    def press_brass(self):
        """Whatever it says, it must do something."""
        brass, sent = self.top.locator(".main:visible").last, len(self.commands)
        self.make_a_choice(brass)
        if len(self.commands) > sent:
            self.is_accepted(sent)
            return
        expect(brass).to_be_enabled()
        telling = brass.inner_text() in ("Tell what happens", "Say what you do")
        before = self.prompt.inner_text(), self.panel.count()
        brass.click()
        if telling:
            self.say("It goes my way.")
            self.turn_to("Table")
        elif len(self.commands) > sent:
            self.is_accepted(sent)
        else:
            assert (self.prompt.inner_text(), self.panel.count()) != before

    def is_accepted(self, command):
        answer = self.page.wait_for_function(_ANSWERED, arg=command, polling=10).json_value()
        assert answer["status"] == 200, answer

    def make_a_choice(self, brass):
        """Takes a card to toss, the advice or the first option, if the brass button is waiting."""
        expect(brass.or_(self.top.locator(".dock .choice")).first).to_be_visible()
        sent = len(self.commands)
        # A choice in Grit is followed by another, of a Trait. A scene's last choice sends itself.
        for _ in range(2):
            if len(self.commands) > sent or (brass.count() and brass.is_enabled()):
                return
            chosen = self.page.locator("[aria-pressed=true]")
            unanswered = self.top.get_by_role("group").filter(has_not=chosen)
            if self.control("Keep all").count():
                self.hand.last.click()
            elif self.control("Advice").count():
                self.press("Advice")
            else:
                unanswered.locator(".choice:not([aria-disabled])").first.click()

    def from_the_drawer(self, move, *steps, told=None):
        self.play("More", move, *steps, move, told=told)

    def from_the_deck(self, move, *steps, told=None):
        self.play("More", "The deck and discards", move, *steps, move, told=told)

    def open_the_notepad(self):
        self.turn_to("Lore")
        self.press("Notepad")

    def turn_to(self, tab):
        tabs = self.page.get_by_role("navigation", name="Parts of the table")
        tabs.get_by_role("button", name=tab).click()

    def say(self, words):
        self.play(("Add to the story", words), "Write it in the journal", told=words)

    def download(self, *steps):
        with self.page.expect_download() as started:
            self.press(*steps)
        return started.value

    def upload(self, label, path):
        with self.page.expect_file_chooser() as asked:
            self.top.get_by_text(label).click()
        asked.value.set_files(path)

    def shows(self, words):
        expect(self.top.get_by_text(words).filter(visible=True).first).to_be_visible()
