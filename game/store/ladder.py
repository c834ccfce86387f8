from .books import Book
from .documents import Document

LADDER = Book[Document]("ladder", {}, dict, dict, lambda ours, theirs: theirs | ours)
