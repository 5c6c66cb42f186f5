"""The load benchmarks are not run as tests, so the games that they replay are tried here."""

from benchmarks.rehearsal import rehearse


def test_a_rehearsed_game_replays_from_its_seed():
    snapshot, records, commands = rehearse(seed=1, played=10, to_play=40)
    assert (len(records), len(commands)) == (snapshot.seq, 40)

    for command in commands:
        snapshot, made = snapshot.play(*command)
        records += made

    assert "outcome" in {record.kind for record in records}
