from tests.myriad.attack.conftest import arena

__all__ = ["arena"]
