# The app on a CPU. See docs/hosting.md.
FROM python:3.14-slim

ENV PIP_NO_CACHE_DIR=1 PIP_ROOT_USER_ACTION=ignore PYTHONUNBUFFERED=1
ARG TORCH_CPU_INDEX=https://download.pytorch.org/whl/cpu
WORKDIR /app

COPY requirements.txt ./
RUN pip install --index-url "$TORCH_CPU_INDEX" --no-deps torch torchvision && pip install -r requirements.txt

COPY app.py ./
COPY checkpoints checkpoints
COPY mctit mctit

RUN useradd --create-home --uid 1000 mctit
USER mctit
EXPOSE 7860
ENTRYPOINT ["python", "app.py", "--host", "0.0.0.0", "--port", "7860"]
