apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: blupi
spec:
  replicas: 2
  scheduling: Packed
  template:
    spec:
      ports:
        - name: game
          portPolicy: Dynamic
          containerPort: 7575
          protocol: UDP
      health:
        initialDelaySeconds: 10
        periodSeconds: 5
        failureThreshold: 3
      eviction:
        safe: Always # The default, Never, would block every drain of a node, even for an empty server.
      counters:
        players: # The server sets both numbers.
          count: 0
          capacity: 64
      template:
        spec:
          securityContext:
            fsGroup: 7575
          containers:
            - name: server
              image: blupi-server:0.2.0 # Replace with the name that you pushed it under.
              args:
                - --max-players=64
                - --log-format=json
                - --metrics=0.0.0.0:9575 # On the pod's own address; no port of the node leads to it.
              resources:
                requests:
                  cpu: 250m
                  memory: 128Mi
                limits: # None on the CPU, as throttling makes ticks late.
                  memory: 512Mi
              securityContext:
                runAsNonRoot: true
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities:
                  drop: [ALL]
                seccompProfile:
                  type: RuntimeDefault
              volumeMounts:
                - name: data
                  mountPath: /var/lib/blupi
                - name: key
                  mountPath: /var/lib/blupi/server.key
                  subPath: server.key
                  readOnly: true
          volumes:
            - name: data # Everything that the server stores is deleted with the pod.
              emptyDir: {}
            - name: key
              secret:
                secretName: blupi-server-key
                defaultMode: 288 # 0440.
