"""A program written against a release keeps working, and nothing becomes public by accident."""

from tests.promises.surface import promised, surface


def test_no_promised_name_has_gone_or_become_compulsory():
    today = surface()
    assert sorted(name for name in promised() if not {name, f"{name}?"} & today) == []


def test_every_public_name_is_meant_to_be_kept():
    assert sorted(surface() - promised()) == [], (
        "Once released, these must work for ever. If that is meant, "
        "run `python -m tests.promises.surface`."
    )
