"""What every storage must do."""


def read_history(storage):
    lines = []
    while more := storage.history_from(len(lines)):
        lines += more
    assert storage.history_size() == len(lines)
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

    many = [f'{{"id": "line-{number}", "pad": "{"x" * 40}"}}' for number in range(6000)]
    storage.append_history(many)
    assert read_history(storage) == many
    deal, stamp = '{"id": "0123456789ab-1-7", "deal": "1-52301-7-a"}', '{"id": "0123456789ab-1-7", "loss": 0}'
    other_window.append_history([deal, stamp, deal])
    other_window.append_history([stamp])
    assert [other_window.history_about(key) for key in ("0123456789ab", "7", "8")] == [[deal, stamp], [deal], []]
    for window in (other_window, storage):
        assert sorted(read_history(window)) == sorted([*many, deal, stamp])
    assert (storage.note(), storage.note("own"), storage.note(), other_window.note()) == ("", "own", "own", "")
    storage.check()
