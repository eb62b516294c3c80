"""The trainer against the real command, which THROUGHLINE names."""

import logging
import os
import subprocess
from dataclasses import replace

import pytest
import torch

from trainer import batches
from trainer.fit import Fitting, engine_outputs, fit, mean_losses, network_for
from trainer.rounds import BUILT_IN, SETUPS, Training, train

ENGINE = os.environ["THROUGHLINE"]


def self_play(folder, model, games):
    path = folder / "games"
    command = [ENGINE, "self-play", *SETUPS[model], f"--games={games}", "--level=5", "--nodes=100"]
    path.write_bytes(subprocess.check_output(command))
    return path


def held_out(model, games, engine=(ENGINE,)):
    return list(batches.read([*engine, "batches", model, str(games), "--epochs=0"], torch.device("cpu")))


@pytest.mark.parametrize("model", [model for model in SETUPS if model.startswith("large-")] + ["renju", "qubic"])
def test_the_trainer_reads_a_file_as_the_engine_does_and_writes_it_back_unchanged(model, tmp_path):
    layout, batch, *_ = held_out(model, self_play(tmp_path, model, 20))
    file = (BUILT_IN / f"{model}.net").read_bytes()
    network = network_for(model, layout)
    network.start_from(file)
    for ours, engines in zip(network(batch), engine_outputs(batch), strict=True):
        assert engines.std() > 0.5
        assert (ours - engines).abs().mean() < 0.05
    assert network.to_bytes() == file


@pytest.mark.parametrize(("model", "count"), [("falling", 1_500), ("large-gomoku", 500), ("large-ultimate", 3_000)])
def test_weights_fitted_from_nothing_foretell_unseen_games_in_the_engine(model, count, tmp_path):
    games = self_play(tmp_path, model, count)
    engine = [ENGINE, "--weights", str(tmp_path)]

    def losses_with(file):
        (tmp_path / f"{model}.net").write_bytes(file)
        return mean_losses(engine_outputs, held_out(model, games, engine)[1:])

    fitted = fit(Fitting([ENGINE], model, [games], epochs=2, rate=0.01, forgetting=3, earlier=None))
    (judging, moving), (blank_judging, blank_moving) = losses_with(fitted), losses_with(bytes(len(fitted)))
    assert judging < 0.9 * blank_judging
    assert moving < 0.9 * blank_moving


def test_a_round_keeps_its_weights_only_if_they_pass_the_test(tmp_path, caplog):
    caplog.set_level(logging.INFO)
    usual = {
        "rounds": 1,
        "games": 1_000,
        "nodes": 100,
        "epochs": 3,
        "rate": 0.01,
        "forgetting": 3,
        "pairs": 100,
        "branches": 2,
        "cores": 2,
    }
    training = Training(ENGINE, "falling", tmp_path, **usual, first=None, afresh=False)
    kept, candidate = training.weights("kept"), training.weights("candidate")
    kept.parent.mkdir()
    kept.write_bytes(bytes((BUILT_IN / kept.name).stat().st_size))
    train(training)
    assert '"passed"' in caplog.text
    assert (better := kept.read_bytes()) == candidate.read_bytes()

    train(replace(training, games=2, epochs=1, pairs=1))
    assert kept.read_bytes() == better != candidate.read_bytes()
    assert len(training.all_games()) == 4


def test_games_of_another_model_and_weights_of_another_size_are_refused(tmp_path):
    games = self_play(tmp_path, "qubic", 20)
    with pytest.raises(ValueError, match="too few positions for pente"):
        fit(Fitting([ENGINE], "pente", [games], 1, 0.01, 3, None))
    with pytest.raises(ValueError, match="not of this model's size"):
        fit(Fitting([ENGINE], "qubic", [games], 1, 0.01, 3, BUILT_IN / "pente.net"))
