"""How many threads the inference runtimes use."""

import cv2

THREAD_COUNT = min(cv2.getNumberOfCPUs(), 8)  # OpenCV's count respects a container's CPU quota
WORKER_COUNT = min(THREAD_COUNT, 4)  # of threads that also run Python; more would only contend for the GIL
