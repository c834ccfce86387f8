"""Coverage-guided fuzzing of our parsers: `python3 build/run.py fuzz [TARGET …] [--seconds N]`.

A target takes any bytes. It passes if they are refused in the documented way, or are read as something that works.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SAMPLES = ROOT / "tests" / "samples"

if "--inside" in sys.argv:
    import atheris

    # Only what is imported from here on is instrumented.
    atheris.instrument_imports(include=["game"]).__enter__()

from game.play import links  # noqa: E402
from game.play.challenge import code as codes  # noqa: E402
from game.play.challenge.comparison import parting  # noqa: E402
from game.play.challenge.friends import Friends  # noqa: E402
from game.play.challenge.message import code_in  # noqa: E402
from game.play.incoming import is_export, request_in  # noqa: E402
from game.play.lobby import Lobby  # noqa: E402
from game.play.match import Match  # noqa: E402
from game.play.memory import MemoryStorage  # noqa: E402
from game.play.profile import Profile  # noqa: E402
from game.play.saved.transfer import TransferError  # noqa: E402
from game.play.setup import NAME_LIMIT, Setup, clean_name  # noqa: E402
from game.play.together import message as messages  # noqa: E402
from game.play.together.invitation import Invitation  # noqa: E402
from game.play.together.sitting import Sitting, Stage  # noqa: E402
from game.rules.record import SIZE_LIMIT, RecordError, read, write  # noqa: E402
from game.rules.record.packed import pack, seal, unpack  # noqa: E402
from game.store.documents import Damaged  # noqa: E402
from game.store.notices import Notice  # noqa: E402


def record(data: bytes) -> None:
    """A record, and the same bytes pasted into the game, where they may also be a link."""
    try:
        if not is_export(data):
            request = request_in(data)
            assert request.replay or request.deal or request.challenge
        found = read(data)
    except RecordError as error:
        _assert_plain(str(error))
        return
    text = write(found)
    for line in text.split("\n"):
        _assert_plain(line)
    assert len(text.encode()) > SIZE_LIMIT or read(text) == found


def packed(data: bytes) -> None:
    """The checksum is added here, or the fuzzer would never get past it."""
    with suppress(RecordError):
        unpack(data.decode(errors="replace"))
    try:
        found = unpack(seal(data.decode(errors="replace")))
    except RecordError:
        return
    assert unpack(pack(found)) == found == read(write(found))


def link(data: bytes) -> None:
    """The page's parameters, a replay in the fragment, and the same text as a typed name."""
    text = data.decode(errors="surrogateescape")
    query, _, fragment = text.partition("#")
    request = links.parse(query, fragment, ("en", "ru", "de"))
    setup = request.setup(Setup()).cleaned()
    if request.deal:
        again = links.parse(links.deal_link("", request.deal, setup))
        assert (again.deal, again.setup(Setup()), again.bad) == (request.deal, setup, ())
    if request.replay:
        assert links.parse("", links.replay_link("", request.replay)).replay == request.replay
        assert read(write(request.replay)) == request.replay
    _assert_plain(name := clean_name(text))
    assert len(name) <= NAME_LIMIT and clean_name(name) == name


def challenge(data: bytes) -> None:
    """A message, and the same bytes as the inside of a code.

    A random number hardly ever ends just where a game does, so here the reader is told where that is.
    """
    text = data.decode(errors="replace")
    links.parse("", text)
    body = re.sub("[^0-9a-v]", "", text)
    for message in (text, f"#challenge={codes.seal(body)}", f"#challenge={_code_that_ends(body)}"):
        try:
            found = codes.decode(code_in(message))
        except codes.ChallengeError as error:
            _assert_plain(str(error))
            continue
        assert codes.decode(codes.encode(found)).games == found.games
        for game in found.games:
            _assert_plain(game.sender.name)
            assert all(unpack(pack(deal)) == deal for deal in game.deals)
        friends = Friends(profile := Profile(MemoryStorage()))
        friends.receive(found)
        if found.answer:
            parting(found)
            tally = friends.tally(found)
            assert sum(tally.wins) + tally.draws <= 1
        else:
            match = friends.accept(Lobby(profile), found).match
            assert match.snapshot().deal.record() == found.deal(0)


def _code_that_ends(body: str) -> str:
    with suppress(codes.ChallengeError):
        return codes.encode(codes.Reader(codes.seal(f"1{'0' * 40}{body}")).challenge())
    return ""


def together(data: bytes) -> None:
    """What a live table hears: first with no log, and then with the sample's."""
    text = data.decode(errors="replace")
    Invitation.read(text)
    try:
        said = messages.read(text)
    except (Damaged, messages.OtherRelease):
        return
    assert messages.read(messages.write(said)) == said
    seated = (SAMPLES / "together-1" / "tables.json").read_text("utf-8")
    for kept in (re.sub('"said": ".*"', '"said": ""', seated), seated):
        storage = MemoryStorage()
        storage.texts["tables"] = kept
        sitting = Sitting(profile := Profile(storage), Invitation("0" * 32), lambda text: None)
        sitting.connected(True)
        sitting.hear(text)
        for guest in sitting.guests:
            _assert_plain(guest.name)
        if sitting.stage is Stage.PLAYING and sitting.log:
            Match.resume(sitting.log.game(sitting.seat))
            assert not sitting.must_think or sitting.mover != sitting.seat
        assert not (profile.statistics().rows or profile.take_notices())


SLOTS = "settings game-0 lately career puzzles ladder tallies progress seen results friends match-0".split()  # noqa: SIM905


def save(data: bytes) -> None:
    """The same text in every slot and in the history. Whatever cannot be read must still be there afterwards."""
    text = data.decode(errors="replace")
    storage = MemoryStorage()
    storage.texts.update(dict.fromkeys(SLOTS, text))
    storage.lines.add([text])
    profile = Profile(storage)
    _use(profile)
    if {Notice.DAMAGED, Notice.NEWER}.intersection(profile.take_notices()):
        assert text in storage.texts.values()


def export(data: bytes) -> None:
    storage = MemoryStorage()
    profile = Profile(storage)
    try:
        profile.import_(data)
    except TransferError as error:
        _assert_plain(str(error))
        assert not storage.texts and not storage.history_size()
        return
    _use(profile)
    report = profile.import_(data)
    assert report.deals == 0 and not any(count for _, count in report.kept)


def _use(profile: Profile) -> None:
    lobby = Lobby(profile)
    for opening in filter(None, (lobby.resume(it.game) for it in profile.unfinished)):
        match = opening.match
        if not match.over:
            match.play(match.view(match.mover).legal()[0], None)
        profile.save(match)
    lobby.launch(links.Request())
    profile.statistics()
    for deal in profile.chronicle.latest:
        with suppress(RecordError):
            deal.game.deal.record()
            assert read(write(deal.record)) == deal.record
    for line in Friends(profile).lines():
        assert len(line.people) == len(line.letter.points)
    profile.change(sound=False)
    profile.solve("1")
    other = Profile(MemoryStorage())
    other.import_(profile.export())
    assert (other.statistics(), other.settings) == (profile.statistics(), profile.settings)


def _assert_plain(text: str) -> None:
    assert text.replace("\u200c", "").replace("\u200d", "").isprintable(), ascii(text)


TARGETS: dict[str, Callable[[bytes], None]] = {
    it.__name__: it for it in (record, export, save, link, packed, challenge, together)
}


@cache
def seeds(target: str) -> list[bytes]:
    """Good inputs to start from."""
    texts = [path.read_text("utf-8") for path in sorted((ROOT / "tests" / "records").glob("*.txt"))]
    if target == "record":
        typed = "Игра\r\nLesenka 1\r\nNames: Аня, Jo\r\nDeal: 2 026\r\nPlayers: 4\r\n1. discard К♦\r\n"
        texts.append(f"Look: https://example.org/?deal=7#replay={pack(read(texts[0]))}")
        return [text.encode() for text in texts] + [typed.encode(name, "replace") for name in ("utf-16", "cp1251")]
    if target == "packed":
        return [pack(read(text))[:-9].encode() for text in texts]
    if target == "challenge":
        messages = (SAMPLES / "challenges-1.txt").read_text("utf-8").strip().split("\n\n")
        return [text.encode() for message in messages for text in (message, code_in(message)[4:-7])]
    if target == "together":
        return (SAMPLES / "together-1" / "messages.txt").read_bytes().splitlines()
    if target == "link":
        query = "?deal=7&deck=36&players=4&rules=quick-end,row-takes&level=expert&seat=2&lang=ru-RU&speed=instant"
        return [query.encode(), *(f"#replay={pack(read(text))}&name1=%D0%90+b".encode() for text in texts)]
    if target == "save":
        Profile(storage := MemoryStorage()).import_(_export_of_today())
        old = [line for path in sorted(SAMPLES.glob("saved-*/**/*.json*")) for line in path.read_bytes().splitlines()]
        old += [path.read_bytes() for path in sorted(SAMPLES.glob("release-ef0641a/desktop/*.json"))]
        return [*old, *(text.encode() for text in (*storage.texts.values(), *storage.lines.all[:9]))]
    whole = (SAMPLES / "export-1.json").read_bytes()
    return [whole, _export_of_today(), json.dumps(json.loads(whole) | {"history": [], "matches": []}).encode("utf-16")]


@cache
def _export_of_today() -> bytes:
    """With the parts that the first release did not write."""
    profile = Profile(MemoryStorage())
    profile.import_((SAMPLES / "export-1.json").read_bytes())
    profile.save(Match.from_record(read((ROOT / "tests" / "records" / "classic-36.txt").read_bytes()), Setup(), "free"))
    friends = Friends(profile)
    for message in seeds("challenge")[:4:2]:
        friends.receive(found := codes.decode(code_in(message.decode())))
    friends.accept(Lobby(profile), found)
    return profile.export()


def _fuzz_inside(target: str, arguments: list[str]) -> None:
    atheris.Setup([sys.argv[0], *arguments], TARGETS[target])
    atheris.Fuzz()


def _fuzz(target: str, seconds: int, folder: Path) -> bool:
    corpus, log = folder / target, folder / f"{target}.log"
    corpus.mkdir(parents=True, exist_ok=True)
    for index, seed in enumerate(seeds(target)):
        (corpus / f"seed-{index}").write_bytes(seed)
    flags = [f"-max_total_time={seconds}", "-timeout=60", "-print_final_stats=1", f"-artifact_prefix={corpus}-"]
    command, before = [sys.executable, "-m", "build.fuzz", "--inside", target, str(corpus), *flags], os.times()
    with log.open("wb") as output:
        failed = subprocess.call(command, cwd=ROOT, stdout=output, stderr=output)
    if failed:
        print(f"{target}: a fault; see {log}", flush=True)
        return False
    runs = int(log.read_bytes().rpartition(b"number_of_executed_units:")[2].split()[0])
    used = os.times().children_user - before.children_user
    print(f"{target}: {runs:,} inputs, no fault; {used:.0f} s of CPU", flush=True)
    return True


def main() -> int:
    if sys.argv[1:2] == ["--inside"]:
        _fuzz_inside(sys.argv[2], sys.argv[3:])
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=f"{', '.join(TARGETS)} (default: all)")
    parser.add_argument("--seconds", type=int, default=600, help="for each target (default: 600)")
    parser.add_argument("--folder", type=Path, default=Path(tempfile.gettempdir()) / "lesenka-fuzz")
    args = parser.parse_args()
    if unknown := [name for name in args.targets if name not in TARGETS]:
        parser.error(f"unknown target {unknown[0]}")
    passed = [_fuzz(name, args.seconds, args.folder.resolve()) for name in args.targets or TARGETS]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
