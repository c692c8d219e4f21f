# The one key of every server in the fleet. A server refuses to start with the placeholder:
#   sed "s/@KEY@/$(openssl rand -hex 32)/" secret.yaml | kubectl create -f -
apiVersion: v1
kind: Secret
metadata:
  name: blupi-server-key
type: Opaque
stringData:
  server.key: |
    blupi-secret-key-1 @KEY@
