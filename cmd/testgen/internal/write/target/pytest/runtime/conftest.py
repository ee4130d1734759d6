"""Gives pytest the bench's options. testgen leaves this file alone once you have edited it."""

import pytest


def pytest_addoption(pluginmanager: pytest.PytestPluginManager) -> None:
    pluginmanager.import_plugin("testgen_bench.plugin")
