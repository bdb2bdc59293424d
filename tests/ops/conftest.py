import pytest

from yolo_edge import ops


@pytest.fixture(params=ops.instruction_sets(), autouse=True)
def instruction_set(request):
    before = ops.instruction_set()
    ops.use_instruction_set(request.param)
    yield request.param
    ops.use_instruction_set(before)
