# Keeps two empty servers ready, beside those that have players.
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: blupi
spec:
  fleetName: blupi
  policy:
    type: Buffer
    buffer:
      bufferSize: 2
      minReplicas: 2
      maxReplicas: 20
