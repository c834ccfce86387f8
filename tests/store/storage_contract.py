"""What every storage must do."""


def read_history(storage):
    lines = []
    while (more := storage.more_history()) != []:
        lines += filter(None, more or [])
    return lines


def check_contract(storage, other_window):
    assert (storage.slots(), storage.read("a"), read_history(storage)) == ([], None, [])
    storage.write("a", "first")
    storage.write("a", "Лесенка\n♠")
    storage.write("b-1", "")
    assert (other_window.slots(), other_window.read("a"), other_window.read("b-1")) == (["a", "b-1"], "Лесенка\n♠", "")
    storage.rename("a", "c")
    storage.remove("b-1")
    storage.remove("never-there")
    assert (storage.slots(), storage.read("c")) == (["c"], "Лесенка\n♠")

    many = [f'{{"line": {number}, "pad": "{"x" * 40}"}}' for number in range(6000)]
    storage.append_history(many)
    assert set(read_history(storage)) == set(many)
    other_window.append_history(['{"line": "last"}'])
    assert set(read_history(other_window)) == {*many, '{"line": "last"}'}
    assert set(read_history(storage)) == {'{"line": "last"}'}
    storage.check()
