"""The connection to Discord: requests within its limits, their failures, and its clock."""
