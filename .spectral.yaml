extends: spectral:oas
