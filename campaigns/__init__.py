"""The state of every campaign, the one service that changes it, and who sees what. It knows no system by name."""
