from .books import Book
from .documents import Document

FRIENDS = Book[Document]("friends", {}, dict, dict, lambda ours, theirs: theirs | ours)
