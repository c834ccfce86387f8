"""Words that change their form with their place in a sentence.

A translation asks for a form in the field's format: `{card:acc}`. A noun's translation lists the forms that it has:

    дама | acc: даму | ins: дамой

The first one stands in for any that is not listed. A form may have fields of its own, and there `{rank:*}` passes on
the form that was asked for. The names of forms are each language's own choice. `{card:Acc}` adds a capital letter.
"""

from collections.abc import Callable


class Noun(str):
    """A text in its plain form that can give its other forms."""

    _inflect: Callable[[str], str] | None

    def __new__(cls, plain: str, inflect: Callable[[str], str] | None = None) -> "Noun":
        noun = super().__new__(cls, plain)
        noun._inflect = inflect
        return noun

    def __format__(self, spec: str) -> str:
        if not spec[:1].isalpha():
            return format(str(self), spec)
        text = self._inflect(spec.lower()) if self._inflect else str(self)
        return capital(text) if spec[0].isupper() else text


def forms_of(entry: str) -> dict[str, str]:
    """A noun's forms by name. The plain form's name is empty."""
    plain, *others = entry.split("|")
    named = (other.partition(":") for other in others)
    return {"": plain.strip()} | {name.strip(): text.strip() for name, _, text in named}


def capital(text: str) -> str:
    """Unlike str.capitalize, this leaves the other letters alone: German nouns keep their capitals."""
    return text[:1].upper() + text[1:]
