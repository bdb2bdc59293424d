"""Strict stand-ins for `tensorrt` and `cuda.bindings.runtime`, written from NVIDIA's documentation.

They have only the calls that TensorRT 10 and 11 share. Work is queued until the stream is
synchronised, copies need pinned memory, and ONNX Runtime does the computing.
"""

import ctypes
from enum import IntEnum
from types import SimpleNamespace

import numpy as np
import onnx
import onnxruntime

Status = IntEnum("Status", {"cudaSuccess": 0, "cudaErrorMemoryAllocation": 2})
Direction = IntEnum("Direction", {"cudaMemcpyHostToDevice": 1, "cudaMemcpyDeviceToHost": 2})
OK = Status.cudaSuccess
STREAM = 77
OPERATORS = {
    *("Add", "Cast", "Concat", "Conv", "DequantizeLinear", "HardSigmoid", "LeakyRelu", "MaxPool"),
    *("Mul", "QuantizeLinear", "Relu", "Reshape", "Resize", "Sigmoid", "Slice", "Transpose"),
}


class Cuda:
    cudaError_t, cudaMemcpyKind = Status, Direction

    def __init__(self):
        self.gpu, self.pinned, self.device, self.queued = b"Orin (nvgpu)", {}, {}, []

    def cudaGetDevice(self):
        return OK, 0

    def cudaGetDeviceProperties(self, device):
        return OK, SimpleNamespace(name=self.gpu, major=8, minor=7)

    def cudaStreamCreate(self):
        return OK, STREAM

    def cudaStreamDestroy(self, stream):
        return (OK,)

    def cudaMallocHost(self, size):
        memory = np.zeros(size, np.uint8)
        self.pinned[memory.ctypes.data] = memory
        return OK, memory.ctypes.data

    def cudaMalloc(self, size):
        address = max(self.device, default=0) + 256  # not readable from the host
        self.device[address] = np.zeros(size, np.uint8)
        return OK, address

    def cudaFreeHost(self, address):
        del self.pinned[address]
        return (OK,)

    def cudaFree(self, address):
        del self.device[address]
        return (OK,)

    def cudaMemcpyAsync(self, target, source, size, direction, stream):
        upward = direction == Direction.cudaMemcpyHostToDevice
        to = (self.device if upward else self.pinned)[target]
        of = (self.pinned if upward else self.device)[source]
        assert stream == STREAM and size == to.size == of.size
        self.queued.append(lambda: ctypes.memmove(to.ctypes.data, of.ctypes.data, size))
        return (OK,)

    def cudaStreamSynchronize(self, stream):
        while self.queued:
            self.queued.pop(0)()
        return (OK,)


class Engine:
    def __init__(self, model, cuda):
        self._session, self._cuda, self._addresses = onnxruntime.InferenceSession(model), cuda, {}
        self._tensors = {
            t.name: t for t in self._session.get_inputs() + self._session.get_outputs()
        }

    def get_tensor_shape(self, name):
        return self._tensors[name].shape

    def get_tensor_dtype(self, name):
        return self._tensors[name].type

    def create_execution_context(self):
        return SimpleNamespace(
            set_tensor_address=self._addresses.__setitem__, execute_async_v3=self._execute
        )

    def _execute(self, stream_handle):
        assert stream_handle == STREAM and self._addresses.keys() == self._tensors.keys()
        image, *outputs = (
            self._cuda.device[self._addresses[name]].view(np.float32) for name in self._tensors
        )

        def compute():
            results = self._session.run(
                None, {"images": image.reshape(self.get_tensor_shape("images"))}
            )
            for output, result in zip(outputs, results, strict=True):
                output[:] = result.ravel()

        self._cuda.queued.append(compute)
        return True


def faults_of(model):
    constants = {item.name: onnx.numpy_helper.to_array(item) for item in model.graph.initializer}
    faults = [
        f"{node.op_type} needs a plugin"
        for node in model.graph.node
        if node.op_type not in OPERATORS
    ]
    for node in (node for node in model.graph.node if node.op_type.endswith("izeLinear")):
        if constants[node.input[2]].dtype != np.int8 or constants[node.input[2]].any():
            faults.append(f"{node.name} is not symmetric int8")
    return faults


def tensorrt_module(cuda, version):
    module = SimpleNamespace(__version__=version, builds=0)

    def header():
        return f"plan for {cuda.gpu} by {module.__version__}\n".encode()

    class Logger:
        ERROR = 1

        def __init__(self, min_severity):
            pass

    class OnnxParser:
        def __init__(self, network, logger):
            self._network, self.num_errors = network, 0

        def parse(self, model):
            self._network.model, self._faults = model, faults_of(onnx.load_from_string(model))
            self.num_errors = len(self._faults)
            return not self._faults

        def get_error(self, index):
            return self._faults[index]

    class Builder:
        def __init__(self, logger):
            self._flags = {"TF32"}

        def create_network(self, flags):
            assert flags == 2, "without strong typing, TensorRT 10 would choose the precision"
            return SimpleNamespace()

        def create_builder_config(self):
            return SimpleNamespace(clear_flag=self._flags.remove)

        def build_serialized_network(self, network, config):
            assert not self._flags
            module.builds += 1
            return memoryview(header() + network.model)

    class Runtime:
        def __init__(self, logger):
            pass

        def deserialize_cuda_engine(self, plan):
            return Engine(plan.removeprefix(header()), cuda) if plan.startswith(header()) else None

    vars(module).update(Logger=Logger, OnnxParser=OnnxParser, Builder=Builder, Runtime=Runtime)
    module.NetworkDefinitionCreationFlag = SimpleNamespace(STRONGLY_TYPED=1)
    module.BuilderFlag = SimpleNamespace(TF32="TF32")
    module.nptype = {"tensor(float)": np.float32}.__getitem__
    return module
