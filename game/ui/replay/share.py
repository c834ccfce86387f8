"""Passing a deal on: as a link, as text or as a file."""

from collections.abc import Sequence

from game.play.links import deal_link, replay_link
from game.rules.record import Record, names_header, write
from game.ui.kit.blocks import Block
from game.ui.kit.inputs import ListButton
from game.ui.screens.files import save_file

from .panels import OverReplay


class SharePanel(OverReplay):
    width = 460

    def title(self) -> str:
        return self.words("Share")

    def blocks(self) -> Sequence[Block]:
        shell, words, number, record = self.shell, self.words, self.replay.number, self._record()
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
        copy, words, number = self.shell.copy, self.words, self.replay.number
        whole = ListButton(
            "copy-replay",
            words("Copy a link to the replay"),
            lambda: copy(replay_link(address, record)),
            words("Every move, with all cards face up."),
            "link",
        )
        if not number:
            return [whole]
        deal = ListButton(
            "copy-deal",
            words("Copy a link to the deal"),
            lambda: copy(deal_link(address, number, self.replay.setup(self.screen.bottom))),
            words("For a friend to play the same hand."),
            "link",
        )
        return [deal, whole]

    def _record(self) -> Record:
        """With the computers named as they were at the table. "You" would mean somebody else to whoever opens it."""
        record, seats = self.replay.record, zip(self.screen.names, self.replay.players, strict=True)
        names = [shown if player.level else player.name for shown, player in seats]
        others = [header for header in record.headers if header[0].lower() != "names"]
        return record._replace(headers=(*others, names_header(names))) if any(names) else record
