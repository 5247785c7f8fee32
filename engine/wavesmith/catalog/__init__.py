"""YAML to typed configs: families, labels, `select`, `each`, and the cells that they make."""

from wavesmith.catalog.loading import load
from wavesmith.catalog.matrix import Matrix
from wavesmith.catalog.model import Catalog, Cell, Config, Family, load_module, spec_class
from wavesmith.catalog.parameters import make_spec

__all__ = ["Catalog", "Cell", "Config", "Family", "Matrix", "load", "load_module", "make_spec", "spec_class"]
