import pytest
from running_app import App


@pytest.fixture
def home(tmp_path):
    return tmp_path / "Zoë's courses"


@pytest.fixture
def app(home):
    with App(home) as running:
        yield running


@pytest.fixture(scope="module")
def shared_app(tmp_path_factory):
    """For tests that keep to a course of their own."""
    with App(tmp_path_factory.mktemp("app") / "courses") as running:
        yield running
