from build import run


def test_the_readmes_tasks_and_the_other_programs_are_found():
    assert {"test", "bench", "app", "art", "translations"} <= set(run.programs())
    assert not {"run", "chromium"} & set(run.programs())


def test_a_mistyped_task_lists_the_real_ones(capsys):
    assert run.main(["tset"]) == 2
    assert "no task 'tset'" in (said := capsys.readouterr().err) and "translations" in said


def test_packages_are_installed_once_for_each_change_of_the_settings(tmp_path, monkeypatch):
    calls = []
    settings = tmp_path / "pyproject.toml"
    settings.write_text("[project.optional-dependencies]\ndev = []\n", "utf-8")
    (tmp_path / "pip").touch()
    for name, value in {"ROOT": tmp_path, "VENV": tmp_path, "PYTHON": tmp_path / "pip"}.items():
        monkeypatch.setattr(run, name, value)
    monkeypatch.setattr(run, "python", lambda *arguments: calls.append(arguments[-1]))
    run.install(["dev", "absent"])
    run.install(["dev"])
    assert calls == [".[dev]"]
    settings.write_text("[project.optional-dependencies]\ndev = ['ruff']\n", "utf-8")
    run.install(["dev"])
    assert calls == [".[dev]", ".[dev]"]
