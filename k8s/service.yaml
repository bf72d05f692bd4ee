apiVersion: v1
kind: Service
metadata:
  name: mronion
spec:
  selector:
    app.kubernetes.io/name: mronion
  ports:
    - name: http
      port: 80
      targetPort: http
