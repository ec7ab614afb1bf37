"""Boosted cascades of Haar features, and OpenCV's XML for them."""

import math
import re
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

from phaseface.errors import InputError
from phaseface.files import SHIPPED, parse_file
from phaseface.haar.features import Feature, Size, check_window

DEFAULT = "frontalface_default"
OWN = "phaseface"
MAX_NODES = 50_000
MAX_STAGES = 250
MAX_TREE = 63


class Node(NamedTuple):
    """Go left if ``feature < threshold * sqrt(variance term)``.

    A child above zero is a later node of the same tree. Any other is leaf number ``-child``.
    """

    feature: Feature
    threshold: float
    left: int
    right: int


class Tree(NamedTuple):
    nodes: tuple[Node, ...]
    leaves: tuple[float, ...]


class Stage(NamedTuple):
    trees: tuple[Tree, ...]
    threshold: float


@dataclass(frozen=True, eq=False)
class Cascade:
    name: str
    window: Size
    stages: tuple[Stage, ...]
    notice: str = ""
    """The file's comments, which is where the stock cascades state their licences."""

    def cut(self, stages: int) -> "Cascade":
        return replace(self, stages=self.stages[:stages])

    def to_xml(self) -> str:
        """As ``opencv_traincascade`` wrote it."""
        nodes = [node for stage in self.stages for tree in stage.trees for node in tree.nodes]
        numbers = {each: k for k, each in enumerate(dict.fromkeys(node.feature for node in nodes))}

        def tree(each: Tree) -> str:
            rows = (f"{n.left} {n.right} {numbers[n.feature]} {n.threshold!r}" for n in each.nodes)
            leaves = " ".join(map(repr, each.leaves))
            return _tag("_", _tag("internalNodes", " ".join(rows)) + _tag("leafValues", leaves))

        def stage(each: Stage) -> str:
            head = _tag("maxWeakCount", len(each.trees)) + _tag("stageThreshold", each.threshold)
            return _tag("_", head + _lines("weakClassifiers", map(tree, each.trees)))

        def feature(each: Feature) -> str:
            rects = (_tag("_", "{} {} {} {} {}.".format(*rect)) for rect in each.rectangles)
            return _tag("_", _tag("rects", "".join(rects)) + _tag("tilted", int(each.tilted)))

        body = [
            _tag("stageType", "BOOST") + _tag("featureType", "HAAR"),
            _tag("height", self.window[1]) + _tag("width", self.window[0]),
            _tag("stageParams", _tag("maxWeakCount", max(len(s.trees) for s in self.stages))),
            _tag("featureParams", _tag("maxCatCount", 0)),
            _tag("stageNum", len(self.stages)),
            _lines("stages", map(stage, self.stages)),
            _lines("features", map(feature, numbers)),
        ]
        # Two hyphens would end the comment, and OpenCV cuts a line that is thousands long.
        printable = "".join(each if each.isprintable() else " " for each in self.notice)
        comment = f"<!--\n{textwrap.fill(re.sub('-(?=-)', '- ', printable), 100)}\n-->\n"
        storage = _lines("opencv_storage", [_lines("cascade", body)])
        return f'<?xml version="1.0"?>\n{comment * bool(self.notice)}{storage}\n'

    @classmethod
    def load(cls, source: "str | Path | Cascade" = DEFAULT) -> "Cascade":
        """Read a file, the project's own, or a stock one by a name such as ``frontalface_alt2``."""
        if isinstance(source, Cascade):
            return source
        path = Path(source)
        if not path.is_file():
            stock = stock_cascades() | {OWN: SHIPPED / f"{OWN}.xml"}
            if str(source) in stock:
                path = stock[str(source)]
            elif not path.exists():
                raise InputError(f"{source}: no such file, nor one of {', '.join(stock)}")
        name = path.stem.removeprefix("haarcascade_")
        return parse_file(path, "cascade", lambda content: parse_cascade(name, content))


def stock_cascades() -> dict[str, Path]:
    opencv = find_spec("cv2")
    assert opencv and opencv.origin
    files = sorted(Path(opencv.origin).parent.glob("data/haarcascade_*.xml"))
    return {path.stem.removeprefix("haarcascade_"): path for path in files}


def _tag(name: str, content: object) -> str:
    return f"<{name}>{content}</{name}>"


def _lines(name: str, lines: Iterable[str]) -> str:
    return _tag(name, "".join(f"\n{line}" for line in lines))


@lru_cache(maxsize=8)
def parse_cascade(name: str, content: bytes) -> Cascade:
    # OpenCV allows blank lines before the declaration, and XML does not.
    reader: Any = ElementTree.iterparse(BytesIO(content.lstrip()), ["comment"])
    comments = [comment.text for _, comment in reader]
    if reader.root.tag != "opencv_storage" or not len(reader.root):
        raise InputError("not an OpenCV cascade")
    root = reader.root[0]
    if root.get("type_id") == "opencv-haar-classifier":
        raise InputError("this is the old cascade format of OpenCV 1; only the current one is read")
    kinds = _words(root, "stageType") + _words(root, "featureType")
    if kinds != ["BOOST", "HAAR"]:
        raise InputError(f"only BOOST HAAR cascades can run, and this is {' '.join(kinds):.40}")
    window = check_window(_integer(_number(root, "width")), _integer(_number(root, "height")))

    features = []
    for number, element in enumerate(_items(root, "features", MAX_NODES)):
        try:
            features.append(_feature(element, window))
        except InputError as error:
            raise InputError(f"feature {number}: {error}") from None
    stages = []
    for number, element in enumerate(_items(root, "stages", MAX_STAGES)):
        try:
            trees = [
                _tree(each, features) for each in _items(element, "weakClassifiers", MAX_NODES)
            ]
            stages.append(Stage(tuple(trees), _number(element, "stageThreshold")))
        except InputError as error:
            raise InputError(f"stage {number}: {error}") from None
    if sum(len(tree.nodes) for stage in stages for tree in stage.trees) > MAX_NODES:
        raise InputError(f"more than {MAX_NODES} nodes")
    # A comment that only numbers a stage is no notice.
    notice = "\n".join(each for each in comments if len(each.split()) > 2)
    return Cascade(name, window, tuple(stages), notice)


def _feature(element: ElementTree.Element, window: Size) -> Feature:
    rows = [[_integer(n) for n in _numbers(each, ".")] for each in _items(element, "rects", 3)]
    tilted = element.find("tilted") is not None and _number(element, "tilted") != 0
    return Feature.checked(rows, window, tilted)


def _tree(element: ElementTree.Element, features: list[Feature]) -> Tree:
    numbers, leaves = _numbers(element, "internalNodes"), _numbers(element, "leafValues")
    size = len(numbers) // 4
    if len(numbers) % 4 or not 1 <= size <= MAX_TREE or len(leaves) != size + 1:
        raise InputError(f"a tree needs 1 to {MAX_TREE} nodes of four numbers, and one more leaf")
    nodes = []
    for index in range(size):
        left, right, feature = map(_integer, numbers[4 * index : 4 * index + 3])
        if not 0 <= feature < len(features):
            raise InputError(f"there is no feature {feature}")
        if not all(-size <= child <= 0 or index < child < size for child in (left, right)):
            raise InputError(f"a node's children, {left} and {right}, are not in its tree")
        nodes.append(Node(features[feature], numbers[4 * index + 3], left, right))
    return Tree(tuple(nodes), tuple(leaves))


def _child(element: ElementTree.Element, tag: str) -> ElementTree.Element:
    if (child := element.find(tag)) is None:
        raise InputError(f"<{tag}> is missing")
    return child


def _items(element: ElementTree.Element, tag: str, most: int) -> list[ElementTree.Element]:
    if not 1 <= len(items := list(_child(element, tag))) <= most:
        raise InputError(f"<{tag}> must have 1 to {most} items, not {len(items)}")
    return items


def _words(element: ElementTree.Element, tag: str) -> list[str]:
    return (_child(element, tag).text or "").replace('"', " ").split()


def _numbers(element: ElementTree.Element, tag: str) -> list[float]:
    numbers = [float(word) for word in _words(element, tag)]
    if not all(math.fabs(number) < 1e30 for number in numbers):
        raise InputError(f"<{tag}> holds a number that is out of range")
    return numbers


def _number(element: ElementTree.Element, tag: str) -> float:
    if len(numbers := _numbers(element, tag)) != 1:
        raise InputError(f"<{tag}> must hold one number")
    return numbers[0]


def _integer(number: float) -> int:
    if not number.is_integer():
        raise InputError(f"expected a whole number, not {number}")
    return int(number)
