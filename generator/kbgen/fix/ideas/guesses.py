"""What often helps, for when nothing says that it will."""

import datetime
import os
import re
from collections.abc import Iterator

from kbgen.atlas import packages
from kbgen.doctor.packages import catalog
from kbgen.doctor.packages.catalog import FAMILY, SHARED
from kbgen.fix.ideas import versions
from kbgen.fix.ideas.idea import Idea, Situation
from kbgen.known_good import store

_LAST_WITH_KERAS_2 = (2, 15)
# Terraform uses the same prefix as TensorFlow.
_STEERING = re.compile(r"(TF|XLA|KERAS|PROTOCOL_BUFFERS)_(?!CPP_|VAR_|CLI_)")
# Libraries take about this long to catch up with a release of TensorFlow.
_CATCHING_UP = datetime.timedelta(days=60)


def _day_of(name: str, situation: Situation, later: datetime.timedelta) -> str | None:
    release = packages.release(name, situation.inventory.versions.get(name, ""))
    return release and str(datetime.date.fromisoformat(release.date) + later)


def variables(situation: Situation) -> Iterator[Idea]:
    """Clears the user's own, and not one that an earlier idea set."""
    steering = (name for name in situation.variables if _STEERING.match(name))
    own = [name for name in steering if situation.variables[name] and os.environ.get(name)]
    if own and (situation.uses("tensorflow") or situation.libraries):
        yield Idea("The program fails while it is set.", env=dict.fromkeys(own, ""))


def legacy_keras(situation: Situation) -> Iterator[Idea]:
    if versions.numbers(situation.release) > _LAST_WITH_KERAS_2 and situation.uses("keras"):
        why = "It makes `tf.keras` Keras 2, as it was until TensorFlow 2.15."
        yield Idea(why, ("tf-keras",), env={"TF_USE_LEGACY_KERAS": "1"})


def libraries(situation: Situation) -> Iterator[Idea]:
    """Another release of each library that the error came through."""
    runs, day = store.runs_of(situation.release), _day_of("tensorflow", situation, _CATCHING_UP)
    for name in (key for key in situation.libraries if key not in SHARED):
        for version in runs.preferred(name)[:1] if runs else ():
            why = f"It was seen to work with TensorFlow {situation.release}."
            yield Idea(why, (f"{name}=={version}",))
        yield Idea("It is the newest that fits the other packages.", (name,), (name,))
        if day:
            why = f"It is from the time of TensorFlow {situation.release}."
            yield Idea(why, (name,), (name,), as_of=day)
        if (
            name not in FAMILY
            and "tensorflow" in situation.libraries[situation.libraries.index(name) :]
        ):
            yield Idea("TensorFlow imports it if it is there, and it fails.", remove=(name,))


def neighbours(situation: Situation) -> Iterator[Idea]:
    """Other releases of what TensorFlow stands on."""
    tensorflow, inventory = situation.tensorflow, situation.inventory
    day = _day_of("tensorflow", situation, datetime.timedelta(days=2))
    if not tensorflow or not day or not situation.uses("tensorflow"):
        return
    why = f"It is from the day of TensorFlow {situation.release}."
    shared = tuple(key for key in SHARED[1:] if key in inventory.packages and situation.uses(key))
    yield Idea(why, shared, shared, as_of=day)
    if "keras" in situation.libraries:
        yield Idea("It is the newest Keras for this TensorFlow.", ("keras",), ("keras",))
    if situation.is_about_imports:
        needs = catalog.needs(tensorflow, situation.examiner.machine)
        every = tuple(dict.fromkeys(need.name for need in needs if situation.uses(need.name)))
        yield Idea(why, every, every, as_of=day)


def other_tensorflows(situation: Situation) -> Iterator[Idea]:
    """The likeliest first: a program most often breaks at an upgrade, and worst at Keras 3."""
    if not situation.tensorflow or not situation.uses("tensorflow") or "+" in situation.release:
        return
    machine, now = situation.examiner.machine, versions.numbers(situation.release)
    usable = catalog.installable("tensorflow", machine)
    # The user's own distribution, such as tensorflow-cpu, may lack the very last patch.
    own = catalog.installable(situation.tensorflow.name, machine)
    usable.sort(key=lambda each: (versions.numbers(each), each in own), reverse=True)
    with_keras_2 = [each for each in usable if versions.numbers(each) == _LAST_WITH_KERAS_2]
    earlier = [each for each in usable if versions.numbers(each) < now]
    aims = [
        ("It is the last TensorFlow with Keras 2.", with_keras_2),
        ("It is the TensorFlow before yours.", earlier),
    ]
    if now <= _LAST_WITH_KERAS_2:
        aims.reverse()
    for why, releases in [*aims, ("It is the newest TensorFlow.", usable)]:
        if releases and versions.numbers(releases[0]) != now:
            yield Idea(why, tensorflow=releases[0])
