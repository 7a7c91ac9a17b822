import sys

from api.contract.document import to_yaml
from tests.contract.examples import HEADING, record

sys.stdout.buffer.write((HEADING + to_yaml(record())).encode())
