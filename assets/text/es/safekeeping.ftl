### En un navegador: si el progreso se conservará, y qué hacer si no.

safekeeping-title = Conserva tu progreso
safekeeping-kept = Este navegador lo conservará
safekeeping-at-risk = Este navegador podría borrarlo
safekeeping-why-kept = Tu progreso solo se guarda en este dispositivo. Se conserva salvo que borres los datos del sitio o elimines la app.
safekeeping-why-a-week = Tu progreso solo se guarda en este dispositivo, y el navegador podría borrarlo tras una semana sin visitas.
safekeeping-why-space = Tu progreso solo se guarda en este dispositivo, y el navegador podría borrarlo si falta espacio o al cerrar una ventana privada.
safekeeping-ask = Pedir a Firefox que lo conserve
safekeeping-refused = El navegador no aceptó conservar tu progreso. Expórtalo por si acaso.

safekeeping-copy-title = Guarda una copia
safekeeping-copy = Todo cabe en un archivo, que puedes importar desde Ajustes en cualquier dispositivo.

safekeeping-install-title = Instala la app
safekeeping-install = Instalar Karst
safekeeping-install-note = Se abre desde un icono, aun sin conexión
safekeeping-install-offered = Una vez instalado, Karst conserva tu progreso y funciona sin conexión. Si empieza vacío, exporta aquí e importa allí.
safekeeping-install-why = Una vez instalado, Karst conserva tu progreso y funciona sin conexión.
safekeeping-install-firefox = Firefox de escritorio puede conservar tu progreso sin instalar nada. Si quieres una app, exporta aquí, instala Karst desde Chrome, Edge o Safari e importa allí.
safekeeping-install-needs-https = Para instalarlo y jugar sin conexión hace falta una dirección que empiece por https. Para pasarte a una, exporta aquí e importa allí.
safekeeping-step-export = Exporta antes tu progreso, porque la app podría empezar vacía.
# Los menús dicen «Añadir» en España y «Agregar» en América.
safekeeping-step-ios = Toca Compartir, que puede estar en el menú del navegador, y luego Añadir (o Agregar) a pantalla de inicio.
safekeeping-step-mac = En el menú Archivo de Safari, elige Añadir (o Agregar) al Dock.
safekeeping-step-firefox = En el menú de Firefox, elige Añadir (o Agregar) app a la pantalla de inicio, o Instalar.
safekeeping-step-menu = En el menú del navegador o en su barra de direcciones, elige Instalar o Añadir (o Agregar) a pantalla de inicio.
safekeeping-step-import = Abre Karst desde su nuevo icono y elige Importar progreso en Ajustes.
