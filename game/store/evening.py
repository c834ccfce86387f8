from .books import Book
from .documents import Document

EVENING = Book[Document]("evening", {}, dict, dict, lambda ours, theirs: theirs | ours)
