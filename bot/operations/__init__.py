"""What running the bot as a service takes: probes, metrics, logs and locks between replicas."""
