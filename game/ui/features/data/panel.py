"""Export and import of all that a player owns."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.store.transfer import FILE_NAME, ImportReport, TransferError
from game.text.narration import error_text
from game.ui.files import ask_for_file, save_file
from game.ui.kit import Block, Button, Buttons, ListButton, Panel, Paragraph, note
from game.ui.kit.slices import WHILE_STILL, work_for
from game.ui.routes import Show
from game.ui.shell import Shell


class DataPanel(Panel[Shell]):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._imported = b""
        self._report: ImportReport | None = None
        self._told: list[str] = []

    def title(self) -> str:
        return self.words("Your data")

    def tick(self) -> bool:
        """The history is read ahead, so that an export can usually be handed over within the press."""
        return work_for(WHILE_STILL, lambda: not self.shell.profile.read_history())

    def take(self, data: bytes, replace_settings: bool = False) -> None:
        self._report, self._told = None, [self.words("Importing…")]
        self.shell.run(self._import(data, replace_settings))

    def blocks(self) -> Sequence[Block]:
        words, save = self.words, partial(save_file, self.shell, FILE_NAME)
        blocks: list[Block] = [
            Paragraph(
                words(
                    "Your games, settings and statistics are kept on this device only. A browser "
                    "may clear them after a week without play, so export a copy now and then."
                )
            ),
            Buttons(
                [
                    Button(
                        "export",
                        words("Export"),
                        partial(self._export, save),
                        "save",
                        "primary",
                    ),
                    Button("import", words("Import"), lambda: ask_for_file(self.shell), "open"),
                ]
            ),
            ListButton(
                "copy-export",
                words("Copy as text"),
                lambda: self._export(lambda data: self.shell.copy(data.decode())),
                words("Paste it into the game on another device."),
                "copy",
            ),
            ListButton("paste-export", words("Paste a copy"), partial(self.shell.go, Show.RECORD_FIELD), icon="paste"),
            note(words("An import adds to what is here, and counts no deal twice.")),
            *map(Paragraph, self._told),
        ]
        if self._report and self._report.settings == "kept":
            take = Button("take-settings", words("Use the file's settings"), lambda: self.take(self._imported, True))
            blocks.append(Buttons([take]))
        return blocks

    def _export(self, hand_over: Callable[[bytes], object]) -> None:
        def job() -> Iterator[None]:
            yield from self._read_history()
            try:
                hand_over(self.shell.profile.export())
            except TransferError as error:
                self.shell.say(error_text(self.words, error))

        self.shell.run(job())

    def _import(self, data: bytes, replace_settings: bool) -> Iterator[None]:
        shell = self.shell
        yield from self._read_history()
        try:
            for report in shell.profile.importing(data, replace_settings=replace_settings):
                if report:
                    shell.follow_store()
                    self._imported, self._report, self._told = data, report, self._tell(report)
                else:
                    yield
        except TransferError as error:
            self._told = [error_text(self.words, error)]
        (shell.device.announce if self in shell.stack else shell.say)(" ".join(self._told))
        shell.refresh()

    def _read_history(self) -> Iterator[None]:
        """A browser hands it over between frames, and again after each write."""
        while not self.shell.profile.read_history():
            yield

    def _tell(self, report: ImportReport) -> list[str]:
        words = self.words
        counts = words(
            "Imported. New deals: {deals}. Already here: {known}. Unfinished games: {matches}. Puzzles: {puzzles}.",
            deals=report.deals,
            known=report.known_deals,
            matches=report.matches,
            puzzles=report.puzzles,
        )
        kept = [words("The file has other settings. Yours are unchanged.")] if report.settings == "kept" else []
        unsaved = [] if report.saved else [words("It could not be stored, and lasts only until the game is closed.")]
        return [counts, *kept, *unsaved]
