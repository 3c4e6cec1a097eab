from tests.runs.conftest import bench, no_real_keys, server

__all__ = ["bench", "no_real_keys", "server"]
