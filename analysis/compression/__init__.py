"""Post-training compression of PP-OCR's two networks: pruning and int8 quantization of their OpenVINO graphs."""
