"""Passing a deal on: as a link, as text or as a file."""

from collections.abc import Sequence

from game.play.links import deal_link, replay_link
from game.play.replay import Replay
from game.rules.record import Record, names_header, write
from game.ui.files import save_file
from game.ui.kit import Block, ListButton, Panel
from game.ui.players import names_of
from game.ui.shell import Shell


class SharePanel(Panel[Shell]):
    width = 460

    def __init__(self, shell: Shell, replay: Replay, seat: int) -> None:
        super().__init__(shell)
        self._replay, self._seat = replay, seat

    def title(self) -> str:
        return self.words("Share")

    def blocks(self) -> Sequence[Block]:
        shell, words, number, record = self.shell, self.words, self._replay.number, self._record()
        file = f"lesenka-{number}.txt" if number else "lesenka.txt"
        return [
            *self._links(shell.device.address, record),
            ListButton(
                "copy-record",
                words("Copy the record"),
                lambda: shell.copy(write(record)),
                words("Plain text. Pasted into the game, it opens this replay."),
                "copy",
            ),
            ListButton(
                "save-record",
                words("Save the record"),
                lambda: save_file(shell, file, write(record).encode()),
                file,
                "save",
            ),
        ]

    def _links(self, address: str, record: Record) -> list[ListButton]:
        if not address:
            return []
        copy, words, number = self.shell.copy, self.words, self._replay.number
        whole = ListButton(
            "copy-replay",
            words("Copy a link to the replay"),
            lambda: copy(replay_link(address, record, self._replay.players)),
            words("Every move, with all cards face up."),
            "link",
        )
        if not number:
            return [whole]
        deal = ListButton(
            "copy-deal",
            words("Copy a link to the deal"),
            lambda: copy(deal_link(address, number, self._replay.setup(self._seat))),
            words("For a friend to play the same hand."),
            "link",
        )
        return [deal, whole]

    def _record(self) -> Record:
        """With the computers named as they were at the table. "You" would mean somebody else to whoever opens it."""
        record, players = self._replay.record, self._replay.players
        seats = zip(names_of(self.words, players), players, strict=True)
        names = [player.name if player.is_person else shown for shown, player in seats]
        others = [header for header in record.headers if header[0].lower() != "names"]
        return record._replace(headers=(*others, names_header(names))) if any(names) else record
