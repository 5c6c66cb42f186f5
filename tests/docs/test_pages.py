"""The manual names only what exists, and leaves nothing out."""

import ast
import re

import pytest
from typer.main import get_command

from sixgun import Table
from sixgun.cli import app
from sixgun.games import GAMES
from sixgun.server.settings import Settings
from tests.docs.manual import PAGES, ROOT, in_code_type, prose, read

RULES = {"gun-and-slinger": {"S": 31, "R": 26}, "grit": {"S": 14, "R": 13}}
every_page = pytest.mark.parametrize("page", PAGES)


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@every_page
def test_every_link_leads_somewhere(page):
    without_code = re.sub(r"`[^`\n]*`", "", prose(page))
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', without_code):
        name, _, anchor = link.partition("#")
        target = (ROOT / page).parent / name if name else ROOT / page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


@every_page
def test_every_file_named_is_there(page):
    homes = [ROOT, ROOT / "src/sixgun", ROOT / "web/src"]
    for code in in_code_type(page):
        if re.fullmatch(r"([a-z_-]+/)+([\w-]+\.(py|tsx?))?", code) and code != "screenshots/":
            assert any((home / code).exists() for home in homes), code


@every_page
def test_every_command_named_has_those_flags(page):
    for code in in_code_type(page):
        if found := re.match(r"(?:uv run )?sixgun (.+)", code):
            command, words = get_command(app), found[1].split()
            while words and hasattr(command, "commands") and not words[0].startswith("-"):
                command = command.commands[words.pop(0)]
            flags = {"--help"} | {f for p in command.params for f in (*p.opts, *p.secondary_opts)}
            assert {word for word in words if word.startswith("--")} <= flags, code


def test_the_readme_lists_every_page():
    assert [page for page in PAGES[1:] if f"]({page})" not in read("README.md")] == []


def test_every_command_is_in_the_manual():
    manual = "".join(map(read, PAGES))
    assert [name for name in get_command(app).commands if f"sixgun {name}" not in manual] == []


def test_the_hosting_page_lists_every_setting():
    listed = set(re.findall(r"SIXGUN_(\w+)", read("docs/hosting.md")))
    assert listed == {name.upper() for name in Settings.model_fields}


@pytest.mark.parametrize("game", RULES)
def test_every_verb_is_listed(game):
    named = in_code_type("docs/verbs.md")
    assert [verb.name for verb in GAMES[game].verbs() if verb.name not in named] == []


@pytest.mark.parametrize("game", RULES)
def test_a_rules_page_has_each_rule_once_in_a_players_words(game):
    lines = re.findall(r"^- \*\*([SR]\d+)\*\* (.+)$", read(f"docs/{game}.md"), re.M)
    expected = [f"{kind}{n}" for kind, last in RULES[game].items() for n in range(1, last + 1)]
    assert sorted(number for number, _ in lines) == sorted(expected)
    assert [number for number, text in lines if "`" in text] == []


@pytest.mark.parametrize("game", RULES)
def test_a_rules_page_lists_every_house_rule(game):
    section = read(f"docs/{game}.md").partition("## House rules")[2].partition("\n## ")[0]
    listed = re.findall(r"^\| `(\w+)` \|", section, re.M)
    assert sorted(listed) == sorted(Table.new(game).view().options.model_dump())


def test_every_benchmark_imports_only_what_we_have():
    """Running them would take many minutes, and some need packages that the tests do not."""
    files = (ROOT / "benchmarks").glob("*.py")
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8")))]
    imports = [it for it in nodes if isinstance(it, ast.ImportFrom)]
    ours = [it for it in imports if it.module.startswith(("sixgun", "tests", "examples"))]

    assert ours
    exec(compile(ast.Module(ours, []), "benchmarks", "exec"), {})
