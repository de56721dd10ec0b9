"""Prints the milliseconds that a workload takes on an OpenCL device: opencl.py SOURCE WORKLOAD OPTIONS."""

import json
import sys

import numpy as np
import pyopencl as cl

source, workload, options = open(sys.argv[1]).read(), *map(json.loads, sys.argv[2:])
batch = options["batch"]
context = cl.Context(dev_type=getattr(cl.device_type, options["device"]))
queue = cl.CommandQueue(context, properties=cl.command_queue_properties.PROFILING_ENABLE)
kernel = cl.Kernel(cl.Program(context, source).build(), "run")


def buffer(length):
    words = np.arange(1, length + 1, dtype=np.uint32) * np.uint32(0x9E3779B1)
    data = words if workload["type"] == "u32" else (words / 2**32).astype(np.float32)
    return cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=data)


buffers = [buffer(length) for length in workload["lengths"]]
values = [np.uint32(value) if isinstance(value, int) else np.float32(value) for value in workload["values"]]


def time_batch():
    events = [kernel(queue, workload["global"], workload["local"], *buffers, *values) for _ in range(batch)]
    queue.finish()
    return (events[-1].profile.end - events[0].profile.start) / 1e6 / batch


times = [time_batch()]
if "output" in options:
    output = np.empty(workload["lengths"][-1], np.uint32)
    cl.enqueue_copy(queue, output, buffers[-1])
    output.tofile(options["output"])
print(min(times + [time_batch() for _ in range(1, options["rounds"])]))
