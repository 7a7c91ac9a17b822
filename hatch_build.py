"""Leaves numba out of an install on musl. It has no wheel there, and no marker can name a libc."""

from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from packaging import tags


class LeaveOutNumba(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if any(platform.startswith("musllinux") for platform in tags.platform_tags()):
            needed = self.metadata.core.dependencies
            needed[:] = [each for each in needed if not each.startswith(("numba", "llvmlite"))]
