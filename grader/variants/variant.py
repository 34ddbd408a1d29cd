"""What was drawn for one student and one problem. It is stored, and never drawn again."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from grader.regression.data import Column, Data


@dataclass(frozen=True)
class Variant:
    problem: str
    seed: int  # orders the options
    settings: Mapping[str, str]  # drawn values, as printed
    data: Data | None
    givens: Mapping[str, str]  # summaries, as printed
    decimals: Mapping[str, int] = field(default_factory=dict)  # default places, by node
    extras: Mapping[str, Any] = field(default_factory=dict)  # JSON that a part drew, by part id

    def to_json(self) -> dict[str, Any]:
        record = {key: value for key, value in vars(self).items() if value or key == "seed"}
        if self.data:
            columns = (self.data.x, self.data.y)
            record["data"] = [{"decimals": c.decimals, "steps": c.steps} for c in columns]
        return record

    @classmethod
    def from_json(cls, record: Mapping[str, Any]) -> Variant:
        columns = [Column(tuple(c["steps"]), c["decimals"]) for c in record.get("data", ())]
        return cls(
            record["problem"],
            record["seed"],
            record.get("settings", {}),
            Data(*columns) if columns else None,
            record.get("givens", {}),
            record.get("decimals", {}),
            record.get("extras", {}),
        )
