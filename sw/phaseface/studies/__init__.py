"""The published experiments, repeated with fair baselines."""

from typing import TYPE_CHECKING

from phaseface.lazy import lazy_names
from phaseface.studies.settings import GenderStudySettings, PhaseStudySettings

if TYPE_CHECKING:
    from phaseface.studies.gender import study_gender
    from phaseface.studies.phase import study_phase

__all__ = ["GenderStudySettings", "PhaseStudySettings", "study_gender", "study_phase"]
__getattr__ = lazy_names(__name__, {"study_gender": "gender", "study_phase": "phase"})
