### Ajustes.

settings-title = Ajustes
settings-credits = Karst { $version }. Tipografías Inter, de Rasmus Andersson, y M PLUS 1, de M+ FONTS Project, e iconos Phosphor.

settings-theme = Tema
settings-theme-system = Sistema
settings-theme-light = Claro
settings-theme-dark = Oscuro
settings-text-size = Tamaño del texto
settings-text-normal = Normal
settings-text-large = Grande
settings-text-largest = Máximo
settings-motion = Movimiento
settings-motion-system = Sistema
settings-motion-full = Completo
settings-motion-reduced = Reducido
settings-checking = Mostrar reglas rotas
settings-checking-live = Siempre
settings-checking-on-request = Al pedirlo
settings-checking-off = Nunca

settings-sound = Sonido
settings-vibration = Vibración
settings-clock = Reloj
settings-left-hand = Mano izquierda
settings-left-hand-note = Invierte los controles del tablero
settings-right-button = El clic derecho abre
settings-right-button-note = Marca cueva o agua, como en puzz.link. Si no, borra
settings-long-press = Mantener y borrar
settings-long-press-time = { $milliseconds } ms

settings-export = Exportar progreso
settings-export-note = Un archivo para llevar a otro dispositivo
settings-import = Importar progreso
settings-import-note = Se suma a lo que hay; nada se pierde
