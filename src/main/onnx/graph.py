#!/usr/bin/env python3
"""Writes src/main/resources/models/multilingual.onnx: graph.py model.safetensors OUT. Needs 'pip install onnx'.

The graph is a BERT encoder for one text, without weights: each is a reference into the safetensors file, which must lie
beside the graph. ONNX Runtime rounds the large matrices to 8 bits as it loads them.
"""
import json
import struct
import sys

import numpy
from onnx import TensorProto, helper, numpy_helper

WIDTH, HEADS, LAYERS = 384, 12, 12

with open(sys.argv[1], "rb") as file:
    (header_size,) = struct.unpack("<Q", file.read(8))
    header = json.loads(file.read(header_size))
nodes, tensors = [], []


def node(kind, *inputs, outputs=1, **attributes):
    names = [f"n{len(nodes)}.{i}" for i in range(outputs)]
    nodes.append(helper.make_node(kind, inputs, names, **attributes))
    return names if outputs > 1 else names[0]


def constant(value, dtype=numpy.int64):
    tensors.append(numpy_helper.from_array(numpy.array(value, dtype), f"c{len(tensors)}"))
    return tensors[-1].name


def weight(name):
    start, end = header[name]["data_offsets"]
    tensor = TensorProto(name=name, dims=header[name]["shape"], data_type=TensorProto.FLOAT,
                         data_location=TensorProto.EXTERNAL)
    for key, value in (("location", "model.safetensors"), ("offset", 8 + header_size + start), ("length", end - start)):
        tensor.external_data.add(key=key, value=str(value))
    tensors.append(tensor)
    return name


def dense(x, name):
    matrix = node("Transpose", weight(name + ".weight"))
    # Seven bits for each column, so that processors without VNNI cannot overflow.
    step = node("Div", node("ReduceMax", node("Abs", matrix), constant([0]), keepdims=0), constant(63, numpy.float32))
    rounded = node("Cast", node("Round", node("Div", matrix, step)), to=TensorProto.INT8)
    bytes_, scale, zero = node("DynamicQuantizeLinear", x, outputs=3)
    product = node("Cast", node("MatMulInteger", bytes_, rounded, zero), to=TensorProto.FLOAT)
    return node("Add", node("Mul", product, node("Mul", scale, step)), weight(name + ".bias"))


def norm(x, name):
    return node("LayerNormalization", x, weight(name + ".weight"), weight(name + ".bias"), epsilon=1e-12)


def attention(x, name):
    def heads(part, order):
        split = node("Reshape", dense(x, f"{name}.self.{part}"), constant([1, -1, HEADS, WIDTH // HEADS]))
        return node("Transpose", split, perm=order)

    scores = node("MatMul", heads("query", [0, 2, 1, 3]), heads("key", [0, 2, 3, 1]))
    shares = node("Softmax", node("Div", scores, constant((WIDTH // HEADS) ** 0.5, numpy.float32)))
    mixed = node("Transpose", node("MatMul", shares, heads("value", [0, 2, 1, 3])), perm=[0, 2, 1, 3])
    joined = dense(node("Reshape", mixed, constant([1, -1, WIDTH])), name + ".output.dense")
    return norm(node("Add", joined, x), name + ".output.LayerNorm")


words = node("Gather", weight("embeddings.word_embeddings.weight"), "input_ids")
places = node("Slice", weight("embeddings.position_embeddings.weight"), constant([0]), node("Shape", "input_ids", start=1))
segment = node("Gather", weight("embeddings.token_type_embeddings.weight"), constant(0))
state = norm(node("Add", node("Add", words, places), segment), "embeddings.LayerNorm")
for layer in (f"encoder.layer.{number}" for number in range(LAYERS)):
    state = attention(state, layer + ".attention")
    widened = node("Gelu", dense(state, layer + ".intermediate.dense"))
    state = norm(node("Add", dense(widened, layer + ".output.dense"), state), layer + ".output.LayerNorm")

graph = helper.make_graph(
    nodes, "encoder",
    [helper.make_tensor_value_info("input_ids", TensorProto.INT64, [1, "tokens"])],
    [helper.make_tensor_value_info(state, TensorProto.FLOAT, [1, "tokens", WIDTH])], tensors)
with open(sys.argv[2], "wb") as file:
    file.write(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 20)], ir_version=9).SerializeToString())
